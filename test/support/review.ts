import { readFileSync } from "node:fs";
import { openDrafts, openWorkspaceJournal } from "@yantra/runtime";
import { onTestFinished } from "vitest";
import { inDraft } from "./drafts.js";
import { makeFolders, writeFiles } from "./folders.js";
import { ANY_COMMAND, treeOf } from "./journal.js";

/**
 * A workspace with the draft `one`. `sh` runs any script in the draft with no sandbox, and so with no git guard.
 * `prepare` gets the folder before the draft is made, and may return another workspace.
 */
export async function withDraft(context, kind, files = {}, { config: own, prepare } = {}) {
  const folders = makeFolders(files);
  const ws = prepare?.(folders.ws) ?? folders.ws;
  const config = {
    sandbox: { mode: "off" },
    memory: { enabled: false },
    tools: { shell: ANY_COMMAND },
    ...own,
  };
  const draft = await inDraft(context, kind, ws, { config });
  const journal = openWorkspaceJournal({ workspace: ws, config });
  onTestFinished(journal.close);
  let scripts = 0;
  return {
    ...folders,
    ws,
    config,
    draft,
    journal,
    drafts: await openDrafts({ workspace: ws, config }),
    sh(script) {
      const name = `script-${scripts++}`;
      writeFiles(folders.root, { [name]: script });
      return draft.run(`sh -e ${folders.root}/${name}`);
    },
    write: (more) => writeFiles(ws, more),
    read: (path) => readFileSync(`${ws}/${path}`, "utf8"),
    tree: (withGit = false) => treeOf(ws, withGit),
  };
}

export const omitted = ({ leftOut }) => leftOut.map(({ why, path }) => `${why} ${path}`).sort();
