import * as fs from "node:fs";
import { openIndex } from "@yantra/workspace/internal";
import { expect, onTestFinished, test } from "vitest";
import { makeFolders, writeFiles } from "#support/folders";
import { findGit } from "../git.js";
import { respell } from "./letter-case.js";
import { settle, takeBaseline } from "./settle.js";
import { survey } from "./survey.js";

/** Makes a change between the guard's two looks. Resolves to its notes. */
async function guarded({ ws, root }, change) {
  const index = openIndex(ws);
  onTestFinished(() => index.close());
  const rules = { hidden: [], protectedNames: [] };
  const baseline = takeBaseline(await survey([index], rules));
  change();
  const context = { workspaceDir: ws, discardsDir: `${root}/discarded`, git: findGit(ws) };
  return (await settle(baseline, await survey([index], rules), { ...context, ...rules })).notes;
}

test.for([
  ".GIT/HOOKS/pre-commit",
  ".git/hoo\u212a\u017f/pre-commit",
  ".g\u200cit/hooks/pre-commit",
  ".Git/CommonDir",
  ".git/Objects/info/ALTERNATES",
  "bare/Hooks/update",
  "sub/.GIT",
  "Yantra.TOML",
])("a new %j is removed", async (name) => {
  const folders = makeFolders({ "bare/head": "", "bare/OBJECTS/x": "", "bare/Refs/x": "" });
  const notes = await guarded(folders, () => writeFiles(folders.ws, { [name]: "x\n" }));
  expect([notes.length, fs.existsSync(`${folders.ws}/${name}`)]).toEqual([1, false]);
});

test.for([".GIT/Config", ".git/con\ufb01g"])("%j keeps only harmless settings", async (name) => {
  const folders = makeFolders();
  const config = "[user]\nname = Someone\n[core]\nfsmonitor = program\n";
  await guarded(folders, () => writeFiles(folders.ws, { [name]: config }));
  expect(fs.readFileSync(`${folders.ws}/${name}`, "utf8")).toBe("[user]\n\tname = Someone\n");
});

test("a config whose folder changed its case is compared with what it held before", async () => {
  const mine = "[core]\npager = mine\n";
  const folders = makeFolders({ ".git/config": mine });
  const { ws } = folders;
  await guarded(folders, () => {
    fs.renameSync(`${ws}/.git`, `${ws}/.GIT`);
    // Where case matters, a symlink makes the old spelling lead to the same files.
    if (!fs.existsSync(`${ws}/.git`)) fs.symlinkSync(".GIT", `${ws}/.git`);
    fs.appendFileSync(`${ws}/.GIT/config`, "fsmonitor = program\n");
  });
  expect(fs.readFileSync(`${ws}/.GIT/config`, "utf8")).toBe(mine);
});

test("a path is respelt only where both spellings lead to one file", () => {
  const { ws } = makeFolders({ Config: "" });
  const isOneFile = fs.existsSync(`${ws}/config`);
  const files = respell(new Map([[`${ws}/config`, 1]]), [`${ws}/Config`]);
  expect([...files.keys()]).toEqual([isOneFile ? `${ws}/Config` : `${ws}/config`]);
});
