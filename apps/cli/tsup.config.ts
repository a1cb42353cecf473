import { defineConfig } from "tsup";
import { collectLicences } from "./collect-licences.js";

// The command is one bundle, of all but the native addons: it installs little, and starts in a
// fraction of the time. Splitting keeps what is imported late out of the start.
export default defineConfig({
  entry: {
    yantra: "src/yantra.ts",
    "convert-worker": "../../packages/tools/web-fetch/dist/convert-worker.js",
    "keeper-worker": "../../packages/sandbox/dist/keeper-worker.js",
    "runner-worker": "../../packages/sandbox/dist/runner-worker.js",
  },
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  splitting: true,
  minify: true,
  clean: true,
  metafile: true,
  // pg asks for it only if a program asks for `pg.native`.
  external: ["pg-native"],
  // Bundled CommonJS packages expect a `require`.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  esbuildOptions(options): void {
    options.alias = { "@modelcontextprotocol/server/_shims": "./src/mcp-shims.ts" };
  },
  onSuccess: async () => collectLicences("dist"),
});
