import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { draftsDir, listStateFolders, workspaceStateDir } from "@yantra/config";
import { showCommand, showPath } from "@yantra/text";
import {
  bytesOnDisk,
  draftNames,
  expandHome,
  isDraftInUse,
  realOf,
  removeTree,
} from "@yantra/workspace";
import { confirm } from "../confirm.js";
import { EXIT, UsageError } from "../exit.js";
import type { GlobalOptions } from "../global-options.js";
import { megabytes } from "../megabytes.js";
import { print, printJson, printNote } from "../terminal.js";

export interface CleanFlags {
  readonly dryRun?: boolean;
  readonly purge?: boolean;
  readonly yes?: boolean;
}

interface Removal {
  readonly workspace: string;
  readonly folder: string;
  /** The names in the folder. */
  readonly parts: readonly string[];
  readonly bytes: number;
}

/** The journal, the sandbox's home folders, what the git guard took out, saved output, and stale sockets. */
const DISPOSABLE = ["journal", "home", "clients", "discarded", "output", "live"];

export async function clean({
  workspace,
  purge,
  dryRun,
  yes,
  json,
}: GlobalOptions & CleanFlags): Promise<number> {
  if (purge && workspace === undefined)
    throw new UsageError(
      "--purge removes one workspace's memory and conversations too. Name it with --workspace.",
    );
  const named = workspace === undefined ? undefined : asItWas(resolve(expandHome(workspace)));
  const all = listStateFolders();
  const candidates =
    purge && named
      ? [{ workspace: named, folder: workspaceStateDir(named) }].filter(({ folder }) =>
          existsSync(folder),
        )
      : all.flatMap(({ workspace, folder, isGone }) =>
          isGone && workspace && workspace === (named ?? workspace) ? { workspace, folder } : [],
        );

  const withDrafts = candidates
    .map(({ workspace }) => ({ workspace, names: draftNames(draftsDir(workspace)) }))
    .filter(({ names }) => names.length > 0);
  const keptDrafts = purge ? [] : withDrafts;
  if (purge && named) refuseIfDraftInUse(named);

  const removals: Removal[] = [];
  for (const { workspace, folder } of candidates) {
    const parts = readdirSync(folder).filter((name) => purge || DISPOSABLE.includes(name));
    const sizes = await Promise.all(parts.map((name) => bytesOnDisk(join(folder, name))));
    if (parts.length > 0)
      removals.push({ workspace, folder, parts, bytes: sizes.reduce((a, b) => a + b) });
  }
  const lines = removals
    .map((it) => `  ${showPath(it.workspace)}: ${it.parts.join(", ")} (${megabytes(it.bytes)})`)
    .join("\n");
  if (removals.length > 0 && !dryRun && !yes) {
    process.stderr.write(`This would remove the state of:\n${lines}\n`);
    for (const { names } of purge ? withDrafts : [])
      printNote(`These drafts would go too, with any unapplied work: ${names.join(", ")}.`);
    if (!process.stdin.isTTY || !process.stderr.isTTY)
      throw new UsageError("Nothing was removed. Add --yes to go ahead.");
    if (!(await confirm("Go ahead?"))) {
      printNote("Nothing was removed.");
      return EXIT.failed;
    }
  }
  // Again, since the question may have waited for long.
  if (purge && named) refuseIfDraftInUse(named);
  for (const { folder, parts } of dryRun ? [] : removals)
    for (const path of purge ? [folder] : parts.map((name) => join(folder, name))) removeTree(path);

  if (json)
    printJson({
      dryRun: Boolean(dryRun),
      removed: removals,
      ...(keptDrafts.length > 0 && { keptDrafts }),
    });
  else
    print(
      removals.length === 0
        ? "There is nothing to remove."
        : `${dryRun ? "Would remove" : "Removed"} the state of:\n${lines}`,
    );
  for (const { workspace, names } of json ? [] : keptDrafts)
    printNote(
      `Kept the drafts of ${showPath(workspace)}, which may hold unapplied work: ${names.join(", ")}. To remove them: ${showCommand(["yantra", "clean", "--purge", "--workspace", workspace])}`,
    );
  const unknown = all.filter((it) => it.workspace === undefined);
  if (unknown.length > 0 && !named && !json)
    printNote(
      `Left alone, since nothing says which workspace they are for: ${unknown.length} in ${dirname(unknown[0]?.folder ?? "")}.`,
    );
  return EXIT.done;
}

function refuseIfDraftInUse(workspace: string): void {
  const folder = draftsDir(workspace);
  const name = draftNames(folder).find((it) => isDraftInUse({ folder: join(folder, it) }));
  if (name)
    throw new Error(
      `Nothing was removed, since the draft ${name} is in use. Stop the agents and servers that work in it first.`,
    );
}

/** The real path that a folder has, or had before it was deleted. */
function asItWas(path: string): string {
  return realOf(path) ?? join(asItWas(dirname(path)), basename(path));
}
