// Installs Yantra outside the checkout in each way that the README gives, and uses the result.
// It needs the package registry, so it is a step of .ci/run and not of `npm test`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "yantra-install-"));

/**
 * @param {string} cwd
 * @param {string} command
 * @param {string[]} args
 * @returns {string}
 */
function run(cwd, command, ...args) {
  const env = { ...process.env, XDG_CONFIG_HOME: scratch, XDG_STATE_HOME: scratch };
  return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/**
 * @param {string} name
 * @returns {string} A new, empty project that has a LICENSE to read.
 */
function project(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  writeFileSync(join(folder, "LICENSE"), "Installed\n");
  return folder;
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function tarballsIn(folder) {
  return readdirSync(folder).flatMap((file) => (file.endsWith(".tgz") ? join(folder, file) : []));
}

/**
 * @param {string} how
 * @param {string} folder
 * @param {string} bin
 * @returns {void}
 */
function checkCommand(how, folder, bin) {
  const yantra = join(folder, bin);
  assert.equal(run(folder, yantra, "call", "read_file", "path=LICENSE"), "     1\tInstalled\n");
  assert.match(run(folder, yantra, "call", "shell_exec", "command=cat LICENSE"), /^Installed$/m);
  assert.equal(
    run(folder, yantra, "call", "grep", "pattern=^Inst", "path=LICENSE"),
    "LICENSE:1:Installed\n",
  );
  run(folder, yantra, "call", "shell_exec", "command=cp LICENSE copy");
  assert.match(run(folder, yantra, "undo"), /delete copy/);
  assert.match(run(folder, yantra, "call", "shell_exec", "command=env"), /YANTRA_SANDBOX/);
  console.log(`ok: the command, from ${how}`);
}

try {
  const packed = project("packed");
  run(root, "npm", "pack", "--pack-destination", packed);
  run(packed, "npm", "install", ...tarballsIn(packed));
  checkCommand("npm pack", packed, "node_modules/.bin/yantra");
  run(packed, "node_modules/.bin/yantra", "call", "memory_save", "content=It was installed");
  assert.match(run(packed, "node_modules/.bin/yantra", "memory", "search", "install"), /It was/);
  assert(!existsSync(join(packed, "node_modules/@huggingface")));
  console.log("ok: memory, from npm pack");

  // These two install what is committed.
  const url = `git+${pathToFileURL(root).href.replace(/\/$/, "")}`;
  const local = project("git");
  run(local, "npm", "install", url);
  checkCommand("git", local, "node_modules/.bin/yantra");
  const global = project("git-global");
  run(global, "npm", "install", "--global", "--prefix", global, "--install-links", url);
  checkCommand("git, globally", global, "bin/yantra");

  const library = project("library");
  const filters = ["--filter", "@yantra/registry...", "--filter", "@yantra/tool-read-file..."];
  run(root, "npx", "pnpm", ...filters, "pack", "--pack-destination", library);
  run(library, "npm", "install", ...tarballsIn(library));
  cpSync(join(root, "examples/one-tool.js"), join(library, "one-tool.js"));
  assert.match(run(library, process.execPath, "one-tool.js"), /1\tInstalled\n\ndenied: /);
  console.log("ok: the registry and one tool, from tarballs");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
