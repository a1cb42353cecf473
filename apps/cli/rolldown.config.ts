import { resolve } from "node:path";
import { defineConfig, type RolldownOptions } from "rolldown";
import { collectLicences } from "./collect-licences.js";
import { consolePage } from "./console-page.js";
import { fromSource, workers } from "./from-source.js";
import { ownCopy } from "./own-copy.js";
import manifest from "./package.json" with { type: "json" };

const { dependencies, optionalDependencies, peerDependencies } = manifest;

const common = {
  platform: "node",
  transform: { target: "node20.19" },
  // pg asks for pg-native only if a program asks for `pg.native`.
  external: [
    ...Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies }),
    "pg-native",
  ],
} satisfies RolldownOptions;
// Its `main` is a UMD file, whose imports no bundler can follow.
const alias = { "jsonc-parser": "jsonc-parser/lib/esm/main.js" };
const NEEDED_BY_EVERY_CALL = /\/(create-runtime|load-config|choose-workspace)\.ts$/;
const licences = collectLicences();

// The command is one bundle, of all but the native addons: it installs little, and starts in a
// fraction of the time. Splitting keeps what is imported late out of the start.
export default defineConfig([
  {
    ...common,
    input: "src/yantra.ts",
    resolve: {
      alias: { ...alias, "@modelcontextprotocol/server/_shims": resolve("src/mcp-shims.ts") },
    },
    plugins: [fromSource(), ownCopy(/^@ai-sdk\/|^@modelcontextprotocol\/client/), licences],
    // Each file that the start must load costs about a millisecond, so they are few.
    output: {
      dir: "dist",
      cleanDir: true,
      minify: true,
      codeSplitting: {
        groups: [
          { name: "start", tags: ["$initial"] },
          { name: "runtime", test: NEEDED_BY_EVERY_CALL },
        ],
      },
    },
  },
  // Apart, since a worker that shared a module with that file would run the command.
  {
    ...common,
    input: workers(),
    resolve: { alias },
    plugins: [fromSource(), licences],
    output: { dir: "dist", minify: true },
  },
  consolePage([fromSource(), licences]),
]);
