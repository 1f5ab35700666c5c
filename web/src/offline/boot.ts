/** Starting Python from the files that `hearts.bundle.runtime` gathers. */
import type { loadPyodide, PyodideAPI } from "pyodide";

const ARCHIVES = ["compiled.zip", "packages.zip", "weights.zip", "game.zip"];
/** Imports come in bursts, and their bytecode is stored after each. */
const LULL_MS = 1000;

/** An interpreter that can import `hearts`. `folder` is the runtime's address. */
export async function boot(folder: string, cacheName: string): Promise<PyodideAPI> {
  const archives = ARCHIVES.map(async (name) => {
    const response = await fetch(folder + name);
    if (!response.ok) throw new Error(`${name} is missing.`);
    return response.arrayBuffer();
  });
  // See `hearts.bundle.bytecode`. The folder is named by its content, so this is never stale.
  const address = `${folder}bytecode`;
  const saved = unlessRefused(async () =>
    (await caches.match(address, { cacheName }))?.arrayBuffer(),
  );
  const loader: { loadPyodide: typeof loadPyodide } = await import(
    /* @vite-ignore */ `${folder}pyodide.mjs`
  );
  const python = await loader.loadPyodide({
    indexURL: folder,
    async fsInit(files) {
      const bytecode = await saved;
      if (bytecode) files.writeFile("/bytecode", new Uint8Array(bytecode));
    },
  });
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) python.unpackArchive(await archive, "zip", { extractDir });

  const { finder } = python.pyimport("sitecustomize");
  async function keep(): Promise<void> {
    const dump = finder.dump();
    const response = new Response(dump.toJs());
    dump.destroy();
    if (await caches.has(cacheName)) await (await caches.open(cacheName)).put(address, response);
  }
  let timer: ReturnType<typeof setTimeout>;
  const listener = () => {
    clearTimeout(timer);
    timer = setTimeout(() => unlessRefused(keep), LULL_MS);
  };
  finder.listen(listener);
  return python;
}

/** Without storage, every start is as slow as the first. */
function unlessRefused<T>(work: () => Promise<T>): Promise<T | undefined> {
  return work().catch(() => undefined);
}
