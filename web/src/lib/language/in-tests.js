import { vi } from "vitest";

// Unlike a plain import, a mock outlasts a test's `resetModules`.
vi.mock("./current.svelte", async (original) => {
  const { source } = await import("../../../build/languages.js");
  const current = await original();
  current.language.use("en", source("en"));
  return current;
});
