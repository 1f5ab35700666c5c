import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

const TEXT = /\.(html|js|css|svg|txt)$/;
// Quality 11 saves a further tenth but takes twenty times as long, and users build on install.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Vite plugin: writes NAME.br and NAME.gz beside each text file, for the server to send as is. */
export function precompress() {
  return {
    name: "precompress",
    async writeBundle({ dir }, bundle) {
      const compress = async (path) => {
        const text = await readFile(path);
        await writeFile(`${path}.br`, await promisify(brotliCompress)(text, BROTLI));
        await writeFile(`${path}.gz`, await promisify(gzip)(text, { level: 9 }));
      };
      const names = Object.keys(bundle).filter((name) => TEXT.test(name));
      await Promise.all(names.map((name) => compress(join(dir, name))));
    },
  };
}
