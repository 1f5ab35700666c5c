// The client's half of each language in src/hearts/messages: see docs/messages.md.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const MODULE = "virtual:languages";
const HOME = join(import.meta.dirname, "../../src/hearts/messages");
/** Python says these too. */
const SHARED = ["words.ftl", "scores.ftl"];

const codes = () => readdirSync(HOME).filter((name) => /^[a-z]{2,3}$/.test(name));

function filesOf(code) {
  const own = readdirSync(join(HOME, code, "web")).filter((name) => name.endsWith(".ftl"));
  return [...SHARED, ...own.map((name) => `web/${name}`)].map((name) => join(HOME, code, name));
}

/** A language's messages as one text, with no comments. */
export function source(code) {
  const texts = filesOf(code).map((file) => readFileSync(file, "utf8"));
  return texts
    .join("\n")
    .replace(/\r/g, "")
    .replace(/^#.*\n/gm, "");
}

/** Vite plugin: `virtual:languages` maps each language's code to the address of its messages. */
export function languages() {
  return {
    name: "languages",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const address = (code) => {
        for (const file of filesOf(code)) this.addWatchFile(file);
        if (this.environment.mode === "dev")
          return JSON.stringify(`data:text/plain,${encodeURIComponent(source(code))}`);
        // `hearts.bundle.download` tells by this name which language a file belongs to.
        const name = `language.${code}.txt`;
        const file = this.emitFile({ type: "asset", name, source: source(code) });
        return `import.meta.ROLLUP_FILE_URL_${file}`;
      };
      return `export default {${codes().map((code) => `${code}: ${address(code)}`)}};`;
    },
  };
}
