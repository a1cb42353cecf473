import { fstatSync } from "node:fs";
import { basename, dirname } from "node:path";
import { linkTarget, peek } from "../disk/peek.js";
import { type FolderEntry, isShut, type OpenFolder, openFolder, typeOf } from "../disk/read.js";
import { type Stamp, stampOf } from "../disk/stamp.js";

/** What is at a path. The journal stores these as they are. */
export type State =
  | { readonly kind: "file"; readonly mode: number; readonly hash: string }
  | { readonly kind: "link"; readonly target: string }
  | { readonly kind: "folder"; readonly mode: number }
  /** A file or folder of which there is no copy. It can only be moved, and is known by its identity. */
  | {
      readonly kind: "unkept";
      readonly id: string;
      readonly why: Unkept;
      readonly isFolder: boolean;
    };

/** Why what is at a path is not kept. */
export type Unkept = "regenerable" | "oversized" | "unreadable" | "special" | "denied";

/** What a look at a path finds. Undefined means that nothing is there. */
export type Found = State | Unkept | undefined;

export interface FileToKeep {
  /** Open for reading. */
  readonly fd: number;
  readonly size: number;
  /** For making a link to it. */
  readonly path: string;
}

export interface Kept {
  readonly hash: string;
  /** There is no copy, only a hard link, which a write in place spoils. */
  readonly isLinked?: boolean;
}

/** Gives undefined for a file that it cannot keep. */
export type Keep = (file: FileToKeep) => Kept | undefined | Promise<Kept | undefined>;

/** Copies many files at a time, while its caller goes on. */
export interface Copier {
  /** Whether it should be given a file of this size. */
  takes(size: number): boolean;
  /** `onCopied` is not called for a file that it fails to read. Wait for the promise, where there is one. */
  add(
    folder: string,
    name: string,
    size: number,
    onCopied: (hash: string) => void,
  ): Promise<void> | undefined;
  finish(): Promise<void>;
}

/** The bytes that a hash names, if they are still to be had. */
export type ReadContent = (hash: string) => Buffer | undefined;

export const isFolderState = (found: Found): boolean =>
  typeof found === "object" && found.kind === "folder";

export function isSameState(a: State | undefined, b: State | undefined): boolean {
  if (a?.kind === "file" && b?.kind === "file") return a.hash === b.hash && a.mode === b.mode;
  if (a?.kind === "link" && b?.kind === "link") return a.target === b.target;
  if (a?.kind === "folder" && b?.kind === "folder") return a.mode === b.mode;
  if (a?.kind === "unkept" && b?.kind === "unkept") return a.id === b.id;
  return a === b;
}

export async function stateAt(path: string, keep: Keep): Promise<Found> {
  const stats = peek(path);
  if (!stats) return isShut(dirname(path)) ? "unreadable" : undefined;
  const [parent, name] = [dirname(path), basename(path)];
  const folder = openFolder(parent);
  try {
    return (await readEntry({ parent, name, type: typeOf(stats) }, stampOf(stats), folder, keep))
      .state;
  } finally {
    folder.close();
  }
}

interface Reading {
  /** Undefined where it has just gone. */
  readonly state: Found;
  readonly stamp: Stamp;
  readonly isLinked?: boolean;
}

/** `folder` is the entry's parent. */
export async function readEntry(
  { parent, name, type }: FolderEntry & { readonly parent: string },
  stamp: Stamp,
  folder: OpenFolder,
  keep: Keep,
): Promise<Reading> {
  const { mode, size } = stamp;
  function failed(): Found {
    const [path, now] = [`${parent}/${name}`, peek(`${parent}/${name}`)];
    return hasGone(path, stamp) || (now && typeOf(now) !== type) ? undefined : "unreadable";
  }
  if (type === "folder") return { state: { kind: "folder", mode }, stamp };
  if (type === "other") return { state: "special", stamp };
  if (type === "link") {
    const target = linkTarget(`${parent}/${name}`);
    return { state: target === undefined ? failed() : { kind: "link", target }, stamp };
  }
  let file: ReturnType<OpenFolder["open"]> | undefined;
  try {
    file = folder.open(name);
    const kept = await keep({ fd: file.fd, path: file.path, size });
    if (!kept) return { state: "oversized", stamp };
    const state = { kind: "file", mode, hash: kept.hash } as const;
    return kept.isLinked
      ? { state, stamp: afterLinking(stamp, file.fd), isLinked: true }
      : { state, stamp };
  } catch (error) {
    const { code = "", syscall } = error as NodeJS.ErrnoException;
    // The others are the store's trouble, or the machine's.
    const isAboutFile = file ? syscall === "read" : !/^E(MFILE|NFILE|NOMEM)$/.test(code);
    if (!isAboutFile) throw error;
    return { state: failed(), stamp };
  } finally {
    file?.close();
  }
}

/** Whether what had this stamp is no longer at its path. A new file there may have been given the same inode. */
export function hasGone(path: string, { ino, bornMs }: Stamp): boolean {
  const stats = peek(path);
  if (!stats) return !isShut(dirname(path));
  return stats.ino !== ino || (bornMs !== undefined && stats.birthtimeMs !== bornMs);
}

/** A new link moves the file's ctime, which must not have a large file read again. */
function afterLinking(stamp: Stamp, fd: number): Stamp {
  return { ...stamp, ctimeMs: fstatSync(fd).ctimeMs };
}
