import assert from "node:assert/strict";
import { cpSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pack, project, root, run } from "./scratch.js";

const MAX_BYTES = 20_000_000;

/** @returns {void} */
export function checkOneToolRoad() {
  const folder = project("one-tool");
  run(folder, "npm", "install", ...pack(folder, "registry", "tool-read-file"));
  cpSync(join(root, "examples/one-tool.js"), join(folder, "one-tool.js"));
  assert.match(run(folder, process.execPath, "one-tool.js"), /1\tInstalled\n\ndenied: /);

  const modules = join(folder, "node_modules");
  const files = readdirSync(modules, { recursive: true, encoding: "utf8" });
  assert.deepEqual(
    files.filter((it) =>
      /(^|node_modules\/)(better-sqlite3|@modelcontextprotocol|@ai-sdk|ai|pg)$/.test(it),
    ),
    [],
  );
  const bytes = files
    .map((it) => lstatSync(join(modules, it)))
    .reduce((sum, it) => sum + (it.isFile() ? it.size : 0), 0);
  assert(bytes < MAX_BYTES, `The install has ${bytes} bytes.`);
  console.log(`ok: the registry and one tool, from tarballs, in ${(bytes / 1e6).toFixed(1)} MB`);
}
