import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "#support/cli";
import { makeFolders } from "#support/folders";

/** The siblings that each package may import. Every tool may import the same ones. */
const MAY_IMPORT = {
  core: [],
  text: [],
  workspace: ["core", "text"],
  process: ["core", "text"],
  config: ["core", "text", "workspace"],
  policy: ["core"],
  sandbox: ["core", "workspace", "process"],
  host: ["core", "text", "workspace", "process", "sandbox"],
  registry: ["core", "text", "policy", "host"],
  documents: ["core", "text"],
  syntax: ["core"],
  retrieval: ["core"],
  memory: ["core", "retrieval"],
  "memory-postgres": ["core", "retrieval"],
  journal: ["core", "text", "workspace"],
  mcp: ["core", "text", "process"],
  adapters: ["core"],
  agent: ["core", "adapters", "workspace"],
  testing: ["core", "registry"],
  client: ["core"],
  operator: ["core", "journal"],
  drafts: ["core", "text", "workspace", "sandbox", "journal"],
  runtime: [
    "core",
    "text",
    "workspace",
    "process",
    "config",
    "policy",
    "host",
    "registry",
    "documents",
    "syntax",
    "retrieval",
    "memory",
    "memory-postgres",
    "journal",
    "operator",
    "drafts",
    "mcp",
    "adapters",
    "agent",
    "tool",
  ],
  tool: ["core", "text"],
  "tool-find-tools": ["core", "text", "retrieval"],
  "tool-outline": ["core", "text", "syntax"],
  "tool-web-fetch": ["core", "text", "documents"],
  server: ["core", "text", "workspace", "config", "memory-postgres", "mcp", "runtime"],
  console: ["core", "text", "client"],
  cli: ["core", "text", "workspace", "config", "sandbox", "adapters", "runtime", "server"],
};

const read = (path) => readFileSync(path, "utf8");
const kindOf = (name) => name.replace("@yantra/", "").replace(/^tool-.*/, "tool");
const folders = ["packages", "packages/tools", "apps"]
  .flatMap((parent) => readdirSync(CHECKOUT + parent).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(`${CHECKOUT}${folder}/package.json`));

const sourcesOf = (folder) =>
  readdirSync(`${folder}/src`, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/\.test|template\.ts$/.test(file))
    .map((file) => `${folder}/src/${file}`);

function importsOf(folder) {
  const specifiers = sourcesOf(folder).flatMap((file) => [
    ...read(file).matchAll(/(?:from |import\()"([^".][^"]*)"[;)]/g),
  ]);
  return [
    ...new Set(specifiers.map(([, specifier]) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0])),
  ].sort();
}

test.each(folders)("%s imports only what it may, and declares just that", (folder) => {
  const manifest = JSON.parse(read(`${CHECKOUT}${folder}/package.json`));
  const imports = importsOf(CHECKOUT + folder);
  const siblings = imports.filter((name) => name.startsWith("@yantra/"));
  const allowed =
    MAY_IMPORT[manifest.name.replace("@yantra/", "")] ?? MAY_IMPORT[kindOf(manifest.name)];
  expect(allowed).toEqual(expect.arrayContaining(siblings.map(kindOf)));

  // The AI SDK's providers need zod as a peer.
  if (imports.includes("@ai-sdk/openai")) imports.push("zod");
  // Its types import these, and it does not depend on them.
  if (imports.includes("@ai-sdk/provider")) imports.push("@types/json-schema");
  const packages = imports.filter(
    (name) => !name.startsWith("node:") && !manifest.peerDependencies?.[name],
  );
  const versions = Object.fromEntries(
    packages.map((name) => [name, siblings.includes(name) ? "workspace:^" : "catalog:"]),
  );
  // The command bundles what it imports.
  if (manifest.bin) expect(manifest.devDependencies).toMatchObject(versions);
  else {
    // tsup bundles a library that is among the devDependencies.
    const { dependencies, optionalDependencies, devDependencies = {} } = manifest;
    const bundled = Object.entries(devDependencies).filter(([name]) => name === "jschardet");
    const declared = { ...dependencies, ...optionalDependencies, ...Object.fromEntries(bundled) };
    expect(declared).toEqual(versions);
  }

  // A thread is no way to the machine.
  const reach = imports.filter((name) => name !== "node:worker_threads");
  if (/^(core|tool)$/.test(kindOf(manifest.name))) expect(reach).toEqual(packages);
});

// `npm start` and `npm pack` install no devDependencies, so the bundle gets whichever version is hoisted.
test("each library that the command imports has one version in the lock file", () => {
  const lock = read(`${CHECKOUT}pnpm-lock.yaml`);
  const locked = [...lock.matchAll(/^ {2}'?(@?[^@\s]+)@([\d.]+)'?:\n {4}resolution/gm)];
  const libraries = importsOf(`${CHECKOUT}apps/cli`).filter((it) => !/^(node:|@yantra)/.test(it));
  expect(libraries).toContain("commander");
  for (const library of libraries) {
    const versions = locked.filter(([, name]) => name === library).map((match) => match[2]);
    expect(versions, library).toHaveLength(1);
  }
});

test("no file imports itself in a circle", () => {
  const valueImports = (file) =>
    [...read(file).matchAll(/^(?:import|export) (?!type )[^;]*? from "(\.[^"]*)\.js";/gm)].map(
      ([, path]) =>
        join(dirname(file), path) +
        (existsSync(join(dirname(file), `${path}.tsx`)) ? ".tsx" : ".ts"),
    );
  const cleared = new Set();
  function visit(file, way) {
    expect(way, "a circle").not.toContain(file);
    if (cleared.has(file) || file.endsWith("/template.ts")) return;
    for (const next of valueImports(file)) visit(next, [...way, file]);
    cleared.add(file);
  }
  for (const folder of folders) for (const file of sourcesOf(CHECKOUT + folder)) visit(file, []);
  expect(cleared.size).toBeGreaterThan(300);
});

test("tools and apps use public exports only", () => {
  const users = folders.filter((folder) =>
    sourcesOf(CHECKOUT + folder).some((file) => /"@yantra\/[\w-]+\/internal/.test(read(file))),
  );
  expect(users).toContain("packages/runtime");
  expect(users.filter((folder) => /^(apps|packages\/tools)\//.test(folder))).toEqual([]);
});

test("the script makes a package like the others, and overwrites none", () => {
  const { ws } = makeFolders();
  for (const file of ["package.json", "scripts"])
    cpSync(CHECKOUT + file, `${ws}/${file}`, { recursive: true });
  const make = () =>
    execFileSync(process.execPath, [`${ws}/scripts/new-package.js`, "tool-x", "X."], {
      stdio: "pipe",
    });
  make();
  const [made, model] = [`${ws}/packages/tools/x`, `${CHECKOUT}packages/tools/memory-save`];
  expect(read(`${made}/tsconfig.json`)).toBe(read(`${model}/tsconfig.json`));
  expect(JSON.parse(read(`${made}/package.json`))).toEqual({
    ...JSON.parse(read(`${model}/package.json`)),
    name: "@yantra/tool-x",
    version: "0.0.0",
    description: "X.",
  });
  expect(make).toThrow("already exists");
});

test("the built packages have a copy of no library but jschardet", () => {
  const copied = folders
    .filter((folder) => !/^apps\/(cli|console)$/.test(folder))
    .flatMap((folder) =>
      readdirSync(`${CHECKOUT}${folder}/dist`)
        .filter((file) => file.endsWith(".js"))
        .map((file) => read(`${CHECKOUT}${folder}/dist/${file}`)),
    )
    .flatMap((code) => code.match(/(?<=^\/\/ \S*node_modules\/)[^/]+/gm) ?? []);
  expect([...new Set(copied)]).toEqual(["jschardet"]);
});

test("the runtime's built types name their exports, and so promise no value that it lacks", () => {
  // The type bundler turns `export type *` into `export *`.
  expect(read(`${CHECKOUT}packages/runtime/dist/index.d.ts`)).not.toContain("export *");
});
