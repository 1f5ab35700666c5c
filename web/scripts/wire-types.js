// Writes wire.ts and house-rules.json in src/lib from the server's models.
// With --check, fails if either is out of date.
import { compile } from "json-schema-to-typescript";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format } from "prettier";
import { python } from "./python.js";

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

const { rules, ...schema } = JSON.parse(
  python(beside("wire_schema.py")),
  // A reference with a default or a description beside it would become a second copy of its type.
  (_, value) => (value?.$ref ? { $ref: value.$ref } : value),
);
const types = await compile(schema, "Wire", {
  bannerComment: "// Generated from src/hearts/wire by `npm run types`. Do not edit.",
  additionalProperties: false,
  unreachableDefinitions: true,
  ignoreMinAndMaxItems: true,
  style: { printWidth: 100 },
});
const text = types
  .replace(/^ \* This interface was referenced by .*\n \* via the .*\n/gm, "")
  .replace(/^ \*\n(?= \*\/)/gm, "")
  .replace(/^\/\*\*\n \*\/\n/gm, "")
  // The root and the base classes have no fields, and nothing refers to them.
  .replace(/^(\/\*\*\n \* .*\n \*\/\n)?export interface \w+ \{\}\n/gm, "");

const files = {
  "wire.ts": text,
  "house-rules.json": await format(JSON.stringify(rules), { parser: "json", printWidth: 100 }),
};
for (const [name, content] of Object.entries(files)) {
  const path = beside(`../src/lib/${name}`);
  if (!process.argv.includes("--check")) writeFileSync(path, content);
  else if (readFileSync(path, "utf8") !== content) {
    console.error(`src/lib/${name} is out of date: run \`npm run types\` in web/.`);
    process.exit(1);
  }
}
