import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "../..");
const PYTHON = [".venv/bin/python", ".venv/Scripts/python.exe"]
  .map((path) => join(ROOT, path))
  .find(existsSync);

/** What the project's Python prints when run with these options. */
export const python = (...options) =>
  execFileSync(PYTHON ?? "python", options, { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
