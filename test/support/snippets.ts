import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { CHECKOUT } from "./cli.js";
import { writeFiles } from "./folders.js";

/** A folder from which the built packages and the vendors' SDKs can be imported. */
export function snippetFolder() {
  mkdirSync(`${CHECKOUT}examples/tmp`, { recursive: true });
  const folder = mkdtempSync(`${CHECKOUT}examples/tmp/snippets-`);
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** Compiles them strictly, each to NAME.js. Returns what the compiler has against them. */
export function compile(folder, snippets) {
  const compilerOptions = {
    strict: true,
    module: "NodeNext",
    target: "ES2023",
    types: ["node"],
    skipLibCheck: true,
  };
  writeFiles(folder, {
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    ...Object.fromEntries(snippets.map(({ name, code }) => [`${name}.ts`, code])),
  });
  const { stdout, stderr } = spawnSync(`${CHECKOUT}node_modules/.bin/tsc`, ["-p", folder], {
    encoding: "utf8",
  });
  return stdout + stderr;
}
