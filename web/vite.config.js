import { svelte } from "@sveltejs/vite-plugin-svelte";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { courts } from "./build/courts.js";
import { languages } from "./build/languages.js";
import { licences } from "./build/licences.js";
import { precompress } from "./build/precompress.js";

export default defineConfig({
  plugins: [svelte(), courts(), languages(), licences(), precompress()],
  resolve: {
    alias: { $lib: fileURLToPath(new URL("src/lib", import.meta.url)) },
    // Tests run in Node, and would otherwise get the Svelte that renders on a server.
    conditions: process.env.VITEST && ["browser"],
  },
  // A static site can be in any folder. `hearts site` sees to the page's own addresses.
  experimental: {
    renderBuiltUrl: (_, { hostType }) => (hostType === "html" ? undefined : { relative: true }),
  },
  build: {
    outDir: "../src/hearts/_site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
  test: {
    environment: "happy-dom",
    pool: "threads",
    testTimeout: 60_000,
    setupFiles: "src/lib/language/in-tests.js",
  },
});
