import core from "../../../../../packages/core/package.json" with { type: "json" };
import testing from "../../../../../packages/testing/package.json" with { type: "json" };

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The files of a plugin with one tool, by their paths. */
export function pluginFiles(packageName: string): Record<string, string> {
  const name = packageName
    .replace(/^@.*\//, "")
    .replace(/^yantra-plugin-(?=.)/, "")
    .replaceAll(".", "-");
  const tool = `${name
    .replace(/\W/g, "_")
    .replace(/^(?=\d)/, "_")
    .slice(0, 50)}_count`;
  return {
    "package.json": json({
      name: packageName,
      version: "0.1.0",
      description: "A plugin for Yantra.",
      keywords: ["yantra-plugin"],
      type: "module",
      engines: core.engines,
      exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
      files: ["dist", "!dist/**/*.test.*"],
      // npm runs `prepare` before it packs, and also for a git URL, where it skips `prepack`.
      scripts: { build: "tsc", test: "tsc && node --test dist/*.test.js", prepare: "tsc" },
      dependencies: { "@yantra/core": `^${core.version}` },
      // The packed plugin then installs with no other package.
      bundleDependencies: ["@yantra/core"],
      devDependencies: {
        "@types/node": "^20.19.0",
        "@yantra/testing": `^${testing.version}`,
        typescript: "~6.0.0",
      },
    }),
    "tsconfig.json": json({
      compilerOptions: {
        target: "ES2023",
        module: "NodeNext",
        types: ["node"],
        strict: true,
        declaration: true,
        skipLibCheck: true,
        rootDir: "src",
        outDir: "dist",
      },
      include: ["src"],
    }),
    ".gitignore": "node_modules\ndist\n*.tgz\n",
    "src/index.ts": source(name, tool),
    "src/index.test.ts": tests(tool),
    "README.md": readme(packageName, name, tool),
  };
}

const source = (
  name: string,
  tool: string,
): string => `import { defineTool, type Plugin, schema, type Tool } from "@yantra/core";

/** From [plugin_options.${name}]. */
export interface Options {
  readonly unit?: "words" | "lines";
}

export function createCount({ unit = "words" }: Options = {}): Tool<{ path: string }> {
  if (unit !== "words" && unit !== "lines") throw new Error('unit must be "words" or "lines".');
  return defineTool({
    name: "${tool}",
    description: \`Count the \${unit} in a text file.\`,
    safetyTier: "read_only",
    timeoutMs: 10_000,
    input: schema({ name: "path", type: "string", description: "The file", required: true }),
    // All that a call will touch. \`ctx\` permits this, and nothing else.
    effects: ({ path }) => [{ kind: "read", path }],
    async execute({ path }, ctx) {
      const text = await ctx.files.readText(path);
      return \`\${text.match(unit === "words" ? /\\S+/g : /[^\\n]*\\n|[^\\n]+/g)?.length ?? 0} \${unit}\`;
    },
  });
}

export default {
  apiVersion: 1,
  name: "${name}",
  // For a web API: the hosts that \`ctx.net\` may reach, and the variables that \`ctx.secret\` gives.
  hosts: [],
  secrets: [],
  tools: (options) => [createCount(options)],
} satisfies Plugin<Options>;
`;

const tests = (tool: string): string => `import assert from "node:assert/strict";
import { test } from "node:test";
import { assertToolConforms, createTestWorkspace, loadPlugin } from "@yantra/testing";
import plugin, { createCount } from "./index.js";

const files = { "note.txt": "one two\\nthree\\n" };

test("it counts words", async (t) => {
  const { tools } = await loadPlugin(plugin, { options: { unit: "words" } });
  const workspace = createTestWorkspace({ files, tools });
  t.after(workspace.close);
  assert.equal(await workspace.output("${tool}", { path: "note.txt" }), "3 words");
});

test("it keeps the contract", async () => {
  await assertToolConforms(createCount(), { files, inputs: [{ path: "note.txt" }] });
});
`;

const readme = (packageName: string, name: string, tool: string): string => `# ${packageName}

A plugin for Yantra, with the tool \`${tool}\`.

## Working on it

Yantra's packages are not on the npm registry yet. Pack them in a built clone of Yantra:

\`\`\`sh
npx pnpm --filter @yantra/testing... pack --pack-destination /tmp/yantra
\`\`\`

Then, here:

\`\`\`sh
npm install --no-save /tmp/yantra/*.tgz
npm test   # builds, too
YANTRA__PLUGINS=. yantra call ${tool} path=README.md
npm pack
\`\`\`

## Using it

Install the tarball that \`npm pack\` made, or this folder once it is built. The plugin then works in all your
projects, and changes none of them. Run the command again to upgrade.

\`\`\`sh
yantra plugin add ./${packageName.replace(/^@/, "").replace("/", "-")}-0.1.0.tgz
\`\`\`

Its options go in \`~/.config/yantra/config.toml\`, or in a project's \`yantra.toml\`:

\`\`\`toml
[plugin_options.${name}]
unit = "lines"   # default "words"
\`\`\`
`;
