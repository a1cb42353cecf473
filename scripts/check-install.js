// Installs Yantra outside the checkout in each way that the README gives, and uses the result.
// It needs the package registry, so it is a step of .ci/run and not of `npm test`.
import assert from "node:assert/strict";
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkPluginRoad } from "./install/plugin-road.js";
import { pack, project, root, run, scratch, tarballsIn } from "./install/scratch.js";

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
  run(library, "npm", "install", ...pack(library, "registry", "tool-read-file"));
  cpSync(join(root, "examples/one-tool.js"), join(library, "one-tool.js"));
  assert.match(run(library, process.execPath, "one-tool.js"), /1\tInstalled\n\ndenied: /);
  console.log("ok: the registry and one tool, from tarballs");

  await checkPluginRoad(join(packed, "node_modules/.bin/yantra"));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
