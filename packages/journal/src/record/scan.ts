import type { Stats } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { FolderRules, WorkspaceView } from "@yantra/core";
import { peek, stateAt } from "../disk-state.js";
import type { Objects } from "../store/objects.js";
import { glimpseOf, namesIn } from "./listing.js";
import { type Folder, isFolder, isKept, type Leaf, type Node } from "./tree.js";

export interface Scanner {
  readonly workspaceDir: string;
  readonly view: WorkspaceView;
  readonly objects: Objects;
  /** Of all the contents in one snapshot. */
  readonly maxBytes: number;
}

/** `late` ran out of time, and the next scan goes on from it. */
export interface Scan {
  readonly root: Folder;
  readonly problem?: "late" | "large";
}

/** The most that is kept of a file that a command changes. */
const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_ENTRIES = 200_000;
const TIME_LIMIT_MS = 10_000;
const MS_BETWEEN_PAUSES = 20;

/** The workspace as it is now. Only what has changed since `last` is read and stored. */
export async function scan(
  { workspaceDir, view, objects, maxBytes }: Scanner,
  last: Folder | undefined,
): Promise<Scan> {
  const [started, clock] = [performance.now(), Date.now()];
  let [entries, bytes, paused] = [0, 0, started];
  let problem: Scan["problem"];

  // A second change within the same tick of the file system's clock would leave the ctime as it is.
  const vouched = ({ ctimeMs }: Stats): number =>
    clock - ctimeMs > (ctimeMs % 1000 ? 20 : 2000) ? ctimeMs : -ctimeMs;
  const isAsKnown = (node: Node | undefined, stats: Stats): boolean =>
    node?.ctimeMs === stats.ctimeMs && node.ino === stats.ino;

  async function mayGoOn(): Promise<boolean> {
    const now = performance.now();
    if (entries > MAX_ENTRIES || bytes > maxBytes) problem = "large";
    else if (now - started > TIME_LIMIT_MS) problem = "late";
    else if (now - paused > MS_BETWEEN_PAUSES)
      paused = await setImmediate().then(() => performance.now());
    return problem === undefined;
  }

  async function visit(
    path: string,
    name: string,
    stats: Stats,
    old: Folder | undefined,
    outer: Rules,
  ): Promise<Folder | undefined> {
    const names = old && isAsKnown(old, stats) ? old.nodes.map((node) => node.name) : namesIn(path);
    if (!names) return undefined;
    const rulesStamp = outer.stamp + ownRulesStamp(path, names);
    const hasSameRules = rulesStamp === old?.rulesStamp;
    const known =
      old && !isAsKnown(old, stats)
        ? new Map(old.nodes.map((node) => [node.name, node]))
        : undefined;
    entries += names.length;

    const nodes: Node[] = [];
    for (let at = 0; at < names.length; at++) {
      const child = names[at] ?? "";
      const before = known ? known.get(child) : old?.nodes[at];
      const found = problem ? undefined : peek(`${path}/${child}`);
      let node: Node | undefined;
      if (found && before && hasSameRules && !found.isDirectory() && isAsKnown(before, found))
        node = before;
      else if (found && (await mayGoOn())) {
        node = await examine(
          `${path}/${child}`,
          child,
          found,
          before,
          { stamp: rulesStamp, get: outer.get },
          hasSameRules,
        );
      }
      // What was not reached stays as it was known, for the next scan to check.
      if (problem) node ??= before;
      if (node) nodes.push(node);
      if (isKept(node)) bytes += node.size;
    }
    const ctimeMs = problem ? -1 : vouched(stats);
    const isSame =
      old?.ctimeMs === ctimeMs &&
      hasSameRules &&
      nodes.length === old.nodes.length &&
      nodes.every((node, at) => node === old.nodes[at]);
    return isSame
      ? old
      : {
          name,
          ino: stats.ino,
          ctimeMs,
          mode: stats.mode & 0o7777,
          nodes,
          rulesStamp: problem && !hasSameRules ? "?" : rulesStamp,
        };
  }

  async function examine(
    path: string,
    name: string,
    stats: Stats,
    before: Node | undefined,
    rules: Rules,
    hasSameRules: boolean,
  ): Promise<Node | undefined> {
    const isDirectory = stats.isDirectory();
    const leaf = (state: Leaf["state"]): Leaf => {
      const glimpse = isDirectory && name !== ".git" ? glimpseOf(path) : undefined;
      const extras = isDirectory
        ? { mode: stats.mode & 0o7777 }
        : { bornMs: (stats.nlink === 1 && stats.birthtimeMs) || undefined };
      const isSame =
        !isFolder(before) &&
        before?.state === state &&
        before.glimpse === glimpse &&
        isAsKnown(before, stats);
      return isSame
        ? before
        : {
            name,
            ino: stats.ino,
            ctimeMs: vouched(stats),
            size: stats.size,
            state,
            glimpse,
            ...extras,
          };
    };
    const wasEntered = isFolder(before) && isDirectory;
    const isStillIgnored =
      hasSameRules && !isFolder(before) && before?.state === "ignored" && before.ino === stats.ino;
    // A file that was changed in the same step as the rules is followed for that step.
    const isFollowed = wasEntered
      ? hasSameRules
      : !hasSameRules && !isDirectory && isKept(before) && !isAsKnown(before, stats);
    if (isStillIgnored || (!isFollowed && (await rules.get()).ignores(name, isDirectory)))
      return leaf("ignored");
    if (!isDirectory && isKept(before) && isAsKnown(before, stats)) return before;
    // Of a link, only where it leads is kept.
    if (!wasEntered && !stats.isSymbolicLink() && (await view.denies(path, isDirectory)))
      return leaf("denied");

    if (!isDirectory) {
      const state = stateAt(path, objects.put, MAX_FILE_BYTES, stats);
      return state && leaf(state);
    }
    const below = { stamp: rules.stamp, get: once(async () => (await rules.get()).below(name)) };
    return (
      (await visit(path, name, stats, wasEntered ? before : undefined, below)) ?? leaf("unreadable")
    );
  }

  const stats = peek(workspaceDir);
  const root =
    stats &&
    (await visit(workspaceDir, "", stats, last, { stamp: "", get: once(view.ignoreRules) }));
  if (!root) throw new Error("the workspace cannot be read");
  await mayGoOn();
  return { root, problem };
}

/** The ignore rules are only loaded for a folder in which something has changed. */
interface Rules {
  readonly stamp: string;
  get(): Promise<FolderRules>;
}

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

function ownRulesStamp(path: string, names: readonly string[]): string {
  const files = [
    names.includes(".gitignore") && ".gitignore",
    names.includes(".git") && ".git/info/exclude",
  ];
  return files.map((file) => (file ? `${peek(`${path}/${file}`)?.ctimeMs} ` : "")).join("");
}
