import type { Dirent } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { FileEntry } from "@yantra/core";
import type { Place } from "../files/at-path.js";
import type { Scope } from "../scope.js";
import { entriesOf, type Folder, placeIn, subfolder, verdictOn } from "./folder.js";
import { isIgnored } from "./ignore-rules.js";

export interface Entry {
  /** From where the walk began. */
  readonly relative: string;
  readonly type: FileEntry["type"];
}

export interface WalkOptions {
  /** Whether to give this entry. The policy is asked only about those that are given or entered. */
  wanted(entry: Entry): boolean;
  /** Whether to go into this folder. One that is ignored is never entered. */
  enters(entry: Entry): boolean;
  /** Leaves out what is ignored, where by default it is given. */
  readonly skipsIgnored?: boolean;
  /** By default, such that whole paths come sorted. */
  readonly order?: (a: Dirent, b: Dirent) => number;
}

/** Reading folders in this thread is faster than the thread pool, and others get a turn this often. */
const MS_BETWEEN_PAUSES = 10;

/** The entries below a folder, depth first, but for those that the policy denies. No link is followed. */
export async function* walk(
  scope: Scope,
  start: Folder,
  { wanted, enters, skipsIgnored, order = byPath }: WalkOptions,
): AsyncGenerator<Entry & { readonly place: Place; readonly isAllowed: boolean }> {
  const pending = [{ folder: start, entries: entriesOf(start).sort(order).reverse() }];
  let paused = performance.now();

  for (let top = pending.at(-1); top; top = pending.at(-1)) {
    const { folder, entries } = top;
    const dirent = entries.pop();
    if (!dirent) {
      pending.pop();
      continue;
    }
    if (entries.length % 64 === 0 && performance.now() - paused > MS_BETWEEN_PAUSES) {
      await setImmediate();
      scope.assertOpen();
      paused = performance.now();
    }

    const { name } = dirent;
    const entry = { relative: folder.prefix + name, type: typeOf(dirent) };
    const isFolder = entry.type === "folder";
    let [isGiven, isEntered] = [wanted(entry), isFolder && enters(entry)];
    if ((isEntered || (isGiven && skipsIgnored)) && isIgnored(folder.rules, name, isFolder)) {
      [isGiven, isEntered] = [isGiven && !skipsIgnored, false];
    }
    if (!isGiven && !isEntered) continue;

    const place = placeIn(folder, name, isFolder);
    const verdict = await verdictOn(scope, place);
    if (isGiven && verdict !== "deny") yield { place, isAllowed: verdict === "allow", ...entry };
    if (!isEntered || verdict !== "allow") continue;
    try {
      const below = subfolder(folder, name);
      pending.push({ folder: below, entries: entriesOf(below).sort(order).reverse() });
    } catch {
      // A folder that cannot be read or has just changed is not entered.
    }
  }
}

function byPath(a: Dirent, b: Dirent): number {
  return (a.isDirectory() ? `${a.name}/` : a.name) < (b.isDirectory() ? `${b.name}/` : b.name)
    ? -1
    : 1;
}

function typeOf(entry: Dirent): FileEntry["type"] {
  if (entry.isDirectory()) return "folder";
  if (entry.isSymbolicLink()) return "link";
  return entry.isFile() ? "file" : "other";
}
