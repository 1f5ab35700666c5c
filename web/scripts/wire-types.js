// Writes src/lib/wire.ts from the server's models. With --check, fails if that file is out of date.
import { compile } from "json-schema-to-typescript";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const TARGET = beside("../src/lib/wire.ts");
const python = ["../../.venv/bin/python", "../../.venv/Scripts/python.exe"]
  .map(beside)
  .find(existsSync);

const schema = JSON.parse(
  execFileSync(python ?? "python", [beside("wire_schema.py")], { encoding: "utf8" }),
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

if (!process.argv.includes("--check")) writeFileSync(TARGET, text);
else if (readFileSync(TARGET, "utf8") !== text) {
  console.error("src/lib/wire.ts is out of date: run `npm run types` in web/.");
  process.exit(1);
}
