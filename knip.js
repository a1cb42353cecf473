import { readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";

const here = (path) => new URL(path, import.meta.url);

/** A package starts at what it exports, at its workers, and at its tests. */
function packageAt(folder, { entry = [], ...more } = {}) {
  const { exports = {} } = JSON.parse(readFileSync(here(`${folder}/package.json`), "utf8"));
  const sources = Object.values(exports).map((it) =>
    it.default.replace(/^\.\/dist\/(.*)\.js$/, "src/$1.ts"),
  );
  const workers = readdirSync(here(`${folder}/src`)).filter((it) => it.endsWith("-worker.ts"));
  return {
    entry: [...sources, ...workers.map((it) => `src/${it}`), ...entry],
    paths: { "#support/*": [`${relative(folder, "test/support")}/*`] },
    ...more,
  };
}

// The dependencies that are ignored are run as programs, or are left out of the bundle.
const SPECIAL = {
  "apps/cli": {
    entry: ["src/mcp-shims.ts"],
    ignoreDependencies: ["@vscode/ripgrep", "@yantra/testing"],
  },
  "apps/server": {
    entry: ["conformance/*.js"],
    ignoreDependencies: ["@modelcontextprotocol/conformance"],
  },
  "packages/runtime": { ignoreDependencies: ["@modelcontextprotocol/server-filesystem"] },
};

const packages = ["apps", "packages", "packages/tools"]
  .flatMap((parent) => readdirSync(here(parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => folder !== "packages/tools");

export default {
  // A test may use any sibling, and the machine's programs. test/packages.test.ts checks the sources' imports.
  ignoreIssues: {
    "**/*.test.ts": ["unlisted", "binaries"],
    "test/support/**": ["unlisted", "binaries"],
  },
  rules: { optionalPeerDependencies: "off" },
  workspaces: {
    ...Object.fromEntries(packages.map((folder) => [folder, packageAt(folder, SPECIAL[folder])])),
    ".": { ignoreDependencies: ["pnpm", "turbo"] },
    bench: { entry: ["*/{bare,floor,peak}.js"] },
    // Its dependencies are those of the docs' examples.
    examples: { entry: ["**/*.js"], ignoreDependencies: [/./] },
    scripts: { entry: ["*.js"] },
    test: {
      entry: ["*.test.ts", "released/*.test.ts", "support/{mcp-fixture.js,seed.ts,own-state.ts}"],
      project: ["*.ts", "released/*.ts", "support/**"],
      paths: { "#support/*": ["support/*"] },
    },
  },
};
