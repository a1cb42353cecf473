import { readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";

const here = (path) => new URL(path, import.meta.url);

/** A package starts at what it exports, at its workers, and at its tests. */
function packageAt(folder, { entry = [], ...more } = {}) {
  const { exports = {} } = JSON.parse(readFileSync(here(`${folder}/package.json`), "utf8"));
  const sources = Object.values(exports).map((it) =>
    it.default.replace(/^\.\/dist\/(.*)\.js$/, "src/$1.ts"),
  );
  const files = readdirSync(here(`${folder}/src`), { recursive: true });
  const others = files.filter((it) => /(-worker|\.test|\.test-d)\.ts$/.test(it));
  return {
    entry: [...sources, ...others.map((it) => `src/${it}`), ...entry],
    paths: { "#support/*": [`${relative(folder, "test/support")}/*`] },
    ...more,
  };
}

// The dependencies that are ignored are run as programs, or are left out of the bundle.
const UNBUNDLED = [
  "@firecrawl/anydoc-wasm",
  "@jitl/quickjs-wasmfile-release-sync",
  "@vscode/tree-sitter-wasm",
  "sharp",
];
const SPECIAL = {
  "apps/cli": {
    entry: ["src/mcp-shims.ts"],
    ignoreDependencies: [...UNBUNDLED, "@vscode/ripgrep", "@yantra/testing"],
  },
  "apps/console": { entry: ["src/main.tsx"] },
  "apps/server": {
    entry: ["conformance/*.js"],
    ignoreDependencies: ["@modelcontextprotocol/conformance"],
  },
  // The types of @ai-sdk/provider import it.
  "packages/agent": { ignoreDependencies: ["@types/json-schema"] },
  "packages/runtime": {
    ignoreDependencies: [
      "@modelcontextprotocol/server-everything",
      "@modelcontextprotocol/server-filesystem",
    ],
  },
};

const packages = ["apps", "packages", "packages/tools"]
  .flatMap((parent) => readdirSync(here(parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => folder !== "packages/tools");

export default {
  // A test may use any sibling, and the machine's programs. test/packages.test.ts checks the sources' imports.
  ignoreIssues: {
    "**/*.{test,test-d}.ts": ["unlisted", "binaries"],
    "test/{support,toolchains/support}/**": ["unlisted", "binaries"],
  },
  // scripts/package.json declares the repository's tools, and the hoisted layout lends them to all.
  ignoreBinaries: ["biome", "changeset", "tsc", "tsup", "vitest"],
  rules: { optionalPeerDependencies: "off" },
  workspaces: {
    ...Object.fromEntries(packages.map((folder) => [folder, packageAt(folder, SPECIAL[folder])])),
    ".": { entry: ["*.config.ts"], ignoreDependencies: [...UNBUNDLED, "tsup", "vitest"] },
    bench: { entry: ["*/{bare,floor,peak}.js"] },
    // Its dependencies are those of the docs' examples.
    examples: { entry: ["**/*.js"], ignoreDependencies: [/./] },
    // Its dependencies are the tools that the others use.
    scripts: { entry: ["*.js", "clients/trials.js"], ignoreDependencies: [/./] },
    test: {
      entry: [
        "*.test.ts",
        "{manual,released,toolchains}/*.test.ts",
        "support/{mcp-fixture.js,scripted-mcp.js,loopback-only.js,seed.ts,own-state.ts}",
      ],
      project: ["*.ts", "{manual,released}/*.ts", "support/**", "toolchains/**"],
      paths: { "#support/*": ["support/*"] },
    },
  },
};
