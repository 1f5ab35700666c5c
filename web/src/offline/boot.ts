/** Starting Python from the files that `hearts.bundle.runtime` gathers. */
import type { loadPyodide, PyodideAPI } from "pyodide";

const ARCHIVES = ["compiled.zip", "packages.zip", "weights.zip", "game.zip"];

/** An interpreter that can import `hearts`. `folder` is the runtime's address. */
export async function boot(folder: string): Promise<PyodideAPI> {
  const archives = ARCHIVES.map(async (name) => {
    const response = await fetch(folder + name);
    if (!response.ok) throw new Error(`${name} is missing.`);
    return response.arrayBuffer();
  });
  const loader: { loadPyodide: typeof loadPyodide } = await import(
    /* @vite-ignore */ `${folder}pyodide.mjs`
  );
  const python = await loader.loadPyodide({ indexURL: folder });
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) python.unpackArchive(await archive, "zip", { extractDir });
  return python;
}
