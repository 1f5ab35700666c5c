/** Starting Python from the files that `hearts.bundle.runtime` gathers. */
/// <reference lib="es2024.arraybuffer" />
import type { loadPyodide, PyodideAPI } from "pyodide";
import { entries } from "./archive";

const ARCHIVES = ["compiled.zip", "packages.zip", "weights.zip", "game.zip"];
/** Imports come in bursts, and their bytecode is stored after each. */
const LULL_MS = 1000;

/** Where Python looks for packages, once it has said. */
let packages = "";

/** An interpreter that can import `hearts`. `folder` is the runtime's address. */
export async function boot(folder: string, cacheName: string): Promise<PyodideAPI> {
  // The folder is named by its content, so this is never stale.
  const address = `${folder}bytecode`;
  const saved = unlessRefused(async () =>
    (await caches.match(address, { cacheName }))?.arrayBuffer(),
  );
  const python = await load(folder, saved);
  // Python has its own copy by now, and the garbage collector may not come for minutes.
  (await saved)?.transfer?.(0);
  const { finder } = python.pyimport("sitecustomize");

  async function keep(): Promise<void> {
    if (!(await caches.has(cacheName))) return;
    const dump = finder.dump();
    const view = dump.getBuffer();
    const response = new Response(view.data);
    view.release();
    dump.destroy();
    await (await caches.open(cacheName)).put(address, response);
  }

  let timer: ReturnType<typeof setTimeout>;
  finder.listen(() => {
    clearTimeout(timer);
    timer = setTimeout(() => unlessRefused(keep), LULL_MS);
  });
  return python;
}

/** `bytecode` is for `hearts.bundle.bytecode`. */
async function load(
  folder: string,
  bytecode: Promise<ArrayBuffer | undefined>,
): Promise<PyodideAPI> {
  const archives = ARCHIVES.map((name) => fetchArchive(folder + name));
  const loader: { loadPyodide: typeof loadPyodide } = await import(
    /* @vite-ignore */ `${folder}pyodide.mjs`
  );
  const python = await loader.loadPyodide({
    indexURL: folder,
    async fsInit(files, { sitePackages }) {
      const saved = await bytecode;
      if (saved) files.writeFile("/bytecode", new Uint8Array(saved), { canOwn: true });
      packages = sitePackages;
    },
  });
  for (const archive of await Promise.all(archives)) unpack(python, archive);
  return python;
}

/** Give Python the messages of one more language. */
export async function teach(python: PyodideAPI, folder: string, language: string): Promise<void> {
  unpack(python, await fetchArchive(`${folder}language.${language}.zip`));
}

async function fetchArchive(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} is missing.`);
  return response.arrayBuffer();
}

function unpack(python: PyodideAPI, archive: ArrayBuffer): void {
  for (const [name, content] of entries(archive)) {
    const path = `${packages}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, content, { canOwn: true });
  }
}

/** Without storage, every start is as slow as the first. */
function unlessRefused<T>(work: () => Promise<T>): Promise<T | undefined> {
  return work().catch(() => undefined);
}
