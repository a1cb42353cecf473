import { hash } from "node:crypto";
import * as fs from "node:fs";
import { workspaceStateDir } from "@yantra/config";
import { createRuntime } from "@yantra/runtime";
import { expect, onTestFinished } from "vitest";
import { makeFolders } from "./folders.js";
import { git, makeRepository } from "./sandbox.js";

export const journalFolderOf = (ws) => `${workspaceStateDir(ws)}/journal`;

export const ANY_COMMAND = {
  allow_operators: true,
  drop_defaults: ["rm", "dd"],
  allow: ["rm", "rmdir", "mkfifo", "truncate", "gzip", "tar", "split", "dd", "sh"],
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
    return result.output;
  }
  return {
    ...folders,
    ...runtime,
    warnings,
    call,
    write: (path, content, sessionId) => call("write_file", { path, content }, sessionId),
    sh: (command, sessionId) => call("shell_exec", { command }, sessionId),
    tree: (withGit = false) => treeOf(folders.ws, withGit),
  };
}

const contentOf = (path) => {
  const bytes = fs.readFileSync(path);
  return bytes.length > 100_000 ? hash("sha1", bytes) : bytes.toString("latin1");
};

/** Every path below a folder with its kind, mode and content. That includes .git only `withGit`. */
export function treeOf(folder, withGit = false, prefix = "") {
  const entries = fs
    .readdirSync(folder)
    .filter((name) => withGit || name !== ".git")
    .flatMap((name) => {
      const path = `${folder}/${name}`;
      const stats = fs.lstatSync(path);
      const mode = (stats.mode & 0o7777).toString(8);
      if (stats.isSymbolicLink()) return [[prefix + name, `-> ${fs.readlinkSync(path)}`]];
      if (stats.isDirectory())
        return [
          [`${prefix}${name}/`, mode],
          ...Object.entries(treeOf(path, withGit, `${prefix}${name}/`)),
        ];
      return [[prefix + name, `${mode} ${stats.isFile() ? contentOf(path) : "special"}`]];
    });
  return Object.fromEntries(entries);
}

/** A repository with two commits on main, a branch, a tag and a stash, in which commands can commit. */
export function makeHistory(folder) {
  makeRepository(folder);
  for (const setting of [
    "user.name=T",
    "user.email=t@example.com",
    "commit.gpgsign=false",
    "gc.auto=0",
    "maintenance.auto=false",
  ])
    git(folder, "config", ...setting.split("="));
  for (const [name, ...args] of [
    ["side", "checkout", "-b", "side"],
    ["second", "checkout", "main"],
  ]) {
    git(folder, ...args);
    fs.writeFileSync(`${folder}/${name}`, `${name}\n`);
    git(folder, "add", name);
    git(folder, "commit", `--message=${name}`);
  }
  git(folder, "tag", "v1");
  fs.writeFileSync(`${folder}/second`, "stashed\n");
  git(folder, "stash");
}
