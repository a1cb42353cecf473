import { createPacer, type FileEntry } from "@yantra/core";
import { type FolderEntry, isIgnored, readFolder } from "@yantra/workspace/internal";
import type { Target } from "../files/at-path.js";
import type { Scope } from "../scope.js";
import { type Folder, subfolder, targetIn, verdictOn } from "./folder.js";
import type { IsLeftOut } from "./left-out.js";

export interface Entry {
  /** From where the walk began. */
  readonly relative: string;
  readonly type: FileEntry["type"];
}

export interface WalkOptions {
  /** Whether to give this entry. The policy is asked only about those that are given or entered. */
  wanted(entry: Entry): boolean;
  /** Whether to go into this folder. */
  enters(entry: Entry): boolean;
  /** What is neither given nor entered. By default, what git ignores is given but not entered. */
  readonly isLeftOut?: IsLeftOut;
  /** By default, such that whole paths come sorted. */
  readonly order?: (a: FolderEntry, b: FolderEntry) => number;
}

/** The entries below a folder, depth first, but for those that the policy denies. No link is followed. */
export async function* walk(
  scope: Scope,
  start: Folder,
  { wanted, enters, isLeftOut, order = byPath }: WalkOptions,
): AsyncGenerator<Entry & { readonly target: Target; readonly isAllowed: boolean }> {
  const entriesOf = ({ target }: Folder): FolderEntry[] =>
    readFolder(target.real).sort(order).reverse();
  const pending = [{ folder: start, entries: entriesOf(start) }];
  const pacer = createPacer();

  for (let top = pending.at(-1); top; top = pending.at(-1)) {
    const { folder, entries } = top;
    const next = entries.pop();
    if (!next) {
      pending.pop();
      continue;
    }
    if (pacer.isDue()) {
      await pacer.pause();
      scope.assertOpen();
    }

    const { name, type } = next;
    const entry = { relative: folder.prefix + name, type };
    const isFolder = entry.type === "folder";
    const isGiven = wanted(entry);
    const isEntered =
      isFolder &&
      enters(entry) &&
      (isLeftOut !== undefined || !isIgnored(folder.rules, name, true));
    if ((!isGiven && !isEntered) || isLeftOut?.(folder, name, isFolder)) continue;

    const target = targetIn(folder, name, isFolder);
    const verdict = await verdictOn(scope, target);
    if (isGiven && verdict !== "deny") yield { target, isAllowed: verdict === "allow", ...entry };
    if (!isEntered || verdict !== "allow") continue;
    try {
      const below = subfolder(folder, name);
      pending.push({ folder: below, entries: entriesOf(below) });
    } catch {
      // A folder that cannot be read or has just changed is not entered.
    }
  }
}

function byPath(a: FolderEntry, b: FolderEntry): number {
  const key = ({ name, type }: FolderEntry): string => (type === "folder" ? `${name}/` : name);
  return key(a) < key(b) ? -1 : 1;
}
