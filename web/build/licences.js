import { readFileSync, readdirSync } from "node:fs";

const SHIPPED = [
  "svelte",
  "partysocket",
  "idb",
  "pyodide",
  "@letele/playing-cards",
  "@fontsource/fraunces",
  "@fontsource/roboto-slab",
];

function licenceOf(name) {
  const folder = new URL(`../node_modules/${name}/`, import.meta.url);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file
    ? readFileSync(new URL(file, folder), "utf8")
    : `Licence: ${JSON.parse(readFileSync(new URL("package.json", folder), "utf8")).license}\n`;
  return `===== ${name} =====\n\n${text}`;
}

/** Vite plugin: writes licences.txt for the code, art and fonts that end up in the site. */
export function licences() {
  return {
    name: "licences",
    generateBundle() {
      const source = SHIPPED.map(licenceOf).join("\n\n");
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
