import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { workOnRealProject } from "./real-work.js";
import { pack, project, root, run } from "./scratch.js";

const BIN = "node_modules/.bin/yantra";

const PROGRAM = `import { createRuntime } from "@yantra/runtime";
process.on("warning", (warning) => { if (warning.name === "YantraWarning") throw warning; });
const { registry, warnings, openAgent, close } = await createRuntime({ workspace: "." });
await registry.execute("memory_save", { content: "It was installed" });
const found = await registry.execute("memory_search", { query: "install" });
const ran = await registry.execute("shell_exec", { command: "cat LICENSE" });
const refusal = await openAgent().catch((error) => error.name);
console.log(warnings.length, refusal, found.output, ran.output);
await close();
`;

/**
 * @param {string} how
 * @param {string} folder
 * @param {string} bin
 * @returns {string} The command.
 */
function checkCommand(how, folder, bin = BIN) {
  const yantra = join(folder, bin);
  assert.equal(run(folder, yantra, "call", "read_file", "path=LICENSE"), "     1\tInstalled\n");
  assert.equal(
    run(folder, yantra, "call", "grep", "pattern=^Inst", "path=LICENSE"),
    "LICENSE:1:Installed\n",
  );
  run(folder, yantra, "call", "shell_exec", "command=cp LICENSE copy");
  assert.match(run(folder, yantra, "undo"), /delete copy/);
  assert.match(run(folder, yantra, "call", "shell_exec", "command=env"), /YANTRA_SANDBOX/);
  const script = ["call", "run_script", "code=const n: number = 6; return n * 7"];
  assert.equal(
    run(folder, "env", "YANTRA__TOOLS__SCRIPT__ENABLED=true", yantra, ...script),
    "42\n",
  );
  console.log(`ok: the command, from ${how}`);
  return yantra;
}

/** @returns {Promise<string>} An installed command. */
export async function checkRuntimeRoad() {
  // One project for both, since compiling SQLite may take minutes.
  const packed = project("packed");
  run(root, "npm", "pack", "--pack-destination", packed);
  run(packed, "npm", "install", "@types/node@20", ...pack(packed, "runtime"));
  writeFileSync(join(packed, "program.js"), PROGRAM);
  assert.match(
    run(packed, process.execPath, "program.js"),
    /^0 ConfigError .*It was installed.*^Installed$/ms,
  );
  assert(!existsSync(join(packed, "node_modules/@huggingface")));
  // With no skipLibCheck, so each type that the packages name must be installed with them.
  writeFileSync(join(packed, "typed.ts"), 'export * from "@yantra/runtime";\n');
  const strictly = ["--noEmit", "--strict", "--module", "nodenext", "--types", "node"];
  run(packed, join(root, "node_modules/.bin/tsc"), ...strictly, "typed.ts");
  console.log("ok: the meta-package, from tarballs");
  const yantra = checkCommand("npm pack", packed);
  assert.match(run(packed, yantra, "memory", "search", "install"), /It was installed/);

  // These two install what is committed.
  const url = `git+${pathToFileURL(root).href.replace(/\/$/, "")}`;
  const local = project("git");
  run(local, "npm", "install", url);
  await workOnRealProject(checkCommand("git", local));
  const global = project("git-global");
  run(global, "npm", "install", "--global", "--prefix", global, "--install-links", url);
  checkCommand("git, globally", global, "bin/yantra");
  return yantra;
}
