/** Starting Python from the files that `hearts.bundle.runtime` gathers. */
import type { loadPyodide, PyodideAPI } from "pyodide";
import { entries } from "./archive";

const LASTING = ["compiled.zip", "packages.zip", "game.zip"];
/** Python takes what is in these into its own memory as the game starts. */
const READ_ONCE = ["libraries.zip", "weights.zip"];
/** Imports come in bursts, and their bytecode is stored after each. */
const LULL_MS = 1000;

/** Where Python looks for packages, once it has said. */
let packages = "";
const spent: ArrayBuffer[] = [];

/** An interpreter that can import `hearts`. `folder` is the runtime's address. */
export async function boot(folder: string, cacheName: string): Promise<PyodideAPI> {
  const [lasting, once] = [LASTING, READ_ONCE].map((names) =>
    Promise.all(names.map((name) => read(folder + name))),
  );
  // The folder is named by its content, so this is never stale.
  const address = `${folder}bytecode`;
  const saved = unlessRefused(async () => (await kept(address))?.arrayBuffer());
  const loader: { loadPyodide: typeof loadPyodide } = await import(
    /* @vite-ignore */ `${folder}pyodide.mjs`
  );
  const python = await loader.loadPyodide({
    indexURL: folder,
    async fsInit(files, { sitePackages }) {
      const bytecode = (await saved) ?? new ArrayBuffer(0);
      // For `hearts.bundle.bytecode`.
      files.writeFile("/bytecode", new Uint8Array(bytecode), { canOwn: true });
      spent.push(bytecode);
      packages = sitePackages;
    },
  });
  keepBytecode(python, address, cacheName, (await saved)?.byteLength ?? 0);
  freeSpent();
  spent.push(...(await once));
  for (const archive of [...(await lasting), ...spent]) unpack(python, archive);
  return python;
}

/** Free what Python has finished reading. The garbage collector may not come for minutes. */
export function freeSpent(): void {
  // Chromium holds on to a response's memory after `transfer(0)`, but not once it is sent nowhere.
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, spent.splice(0));
}

/** Give Python the messages of one more language. */
export async function teach(python: PyodideAPI, folder: string, language: string): Promise<void> {
  unpack(python, await read(`${folder}language.${language}.zip`));
}

/** Add whatever Python compiles to the `size` bytes that are kept at `address`. */
function keepBytecode(python: PyodideAPI, address: string, cacheName: string, size: number): void {
  const { finder } = python.pyimport("sitecustomize");

  async function keep(): Promise<void> {
    const news = finder.take_news();
    const view = news.getBuffer();
    const added = new Blob([view.data]);
    view.release();
    news.destroy();
    const earlier = (await (await kept(address))?.blob()) ?? new Blob();
    // If it has grown, another tab has added to it, and most likely the same.
    if (earlier.size !== size || !(await caches.has(cacheName))) return;
    await (await caches.open(cacheName)).put(address, new Response(new Blob([earlier, added])));
    size += added.size;
  }

  let timer: ReturnType<typeof setTimeout>;
  finder.listen(() => {
    clearTimeout(timer);
    timer = setTimeout(() => unlessRefused(keep), LULL_MS);
  });
}

function kept(address: string): Promise<Response | undefined> {
  return unlessRefused(async () => caches.match(address));
}

async function read(address: string): Promise<ArrayBuffer> {
  const response = (await kept(address)) ?? (await fetch(address));
  if (!response.ok) throw new Error(`${address} is missing.`);
  return response.arrayBuffer();
}

function unpack(python: PyodideAPI, archive: ArrayBuffer): void {
  let made = "";
  for (const [name, content] of entries(archive)) {
    const path = `${packages}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) python.FS.mkdirTree((made = folder));
    python.FS.writeFile(path, content, { canOwn: true });
  }
}

/** Without storage, every start is as slow as the first. */
function unlessRefused<T>(work: () => Promise<T>): Promise<T | undefined> {
  return work().catch(() => undefined);
}
