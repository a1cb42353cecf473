// Makes an empty package: `npm run new-package -- NAME "What it is for."`
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const [name, description] = process.argv.slice(2);

if (!name || !/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name) || !description) {
  console.error('Usage: npm run new-package -- NAME "What it is for."');
  console.error("NAME is kebab-case. tool-NAME makes a tool, under packages/tools.");
  process.exit(2);
}

const folder = join(root, "packages", name.replace(/^tool-/, "tools/"));
if (existsSync(folder)) {
  console.error(`${relative(root, folder)} already exists.`);
  process.exit(1);
}

const { license, engines } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const manifest = {
  name: `@yantra/${name}`,
  version: "0.0.0",
  description,
  license,
  type: "module",
  engines,
  sideEffects: false,
  exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
  files: ["dist"],
  scripts: { build: "tsup" },
  ...(name.startsWith("tool-") && { dependencies: { "@yantra/core": "workspace:^" } }),
};
// test/manual/package-readmes.test.ts runs this example, and fails at the package's first export until it is rewritten.
const readme = `# @yantra/${name}

${description}

\`\`\`js
import * as exported from "@yantra/${name}";

console.log(Object.keys(exported));
\`\`\`

\`\`\`text output
[]
\`\`\`
`;
const files = {
  "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
  "tsconfig.json": `{ "extends": "${relative(folder, root)}/tsconfig.base.json" }\n`,
  "README.md": readme,
  "src/index.ts": "export {};\n",
};

mkdirSync(join(folder, "src"), { recursive: true });
for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
console.log(`Made ${relative(root, folder)}. Next: npx pnpm install`);
console.log("List the siblings that it may import in test/packages.test.ts.");
console.log("Give its README a real example, with the output. The tests run it.");
