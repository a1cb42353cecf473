import * as fs from "node:fs";
import { createRuntime } from "@yantra/runtime";
import { expect, onTestFinished } from "vitest";
import { makeFolders } from "./folders.js";

const ANY_COMMAND = {
  allow_operators: true,
  drop_defaults: ["rm"],
  allow: ["rm", "rmdir", "mkfifo", "truncate"],
};

/** A runtime and its journal. Commands run with no sandbox, which undo does not depend on. */
export async function withJournal(files = {}, config = {}, options = {}) {
  const folders = makeFolders(files);
  const warnings = [];
  const runtime = await createRuntime({
    workspace: folders.ws,
    config: {
      sandbox: { mode: "off" },
      memory: { enabled: false },
      tools: { shell: ANY_COMMAND },
      ...config,
    },
    onWarning: (message) => warnings.push(message),
    ...options,
  });
  onTestFinished(runtime.close);
  async function call(name, input, sessionId = undefined) {
    const result = await runtime.registry.execute(name, input, { sessionId });
    expect(result.error).toBeUndefined();
  }
  return {
    ...folders,
    ...runtime,
    warnings,
    call,
    write: (path, content, sessionId) => call("write_file", { path, content }, sessionId),
    sh: (command, sessionId) => call("shell_exec", { command }, sessionId),
    tree: () => treeOf(folders.ws),
  };
}

/** Every path below a folder with its kind, mode and content, but for .git. */
export function treeOf(folder, prefix = "") {
  const entries = fs
    .readdirSync(folder)
    .filter((name) => name !== ".git")
    .flatMap((name) => {
      const path = `${folder}/${name}`;
      const stats = fs.lstatSync(path);
      const mode = (stats.mode & 0o7777).toString(8);
      if (stats.isSymbolicLink()) return [[prefix + name, `-> ${fs.readlinkSync(path)}`]];
      if (stats.isDirectory())
        return [[`${prefix}${name}/`, mode], ...Object.entries(treeOf(path, `${prefix}${name}/`))];
      return [
        [prefix + name, `${mode} ${stats.isFile() ? fs.readFileSync(path, "latin1") : "special"}`],
      ];
    });
  return Object.fromEntries(entries);
}
