import { closeSync, constants, fstatSync, openSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { FileEntry } from "@yantra/core";
import { linkTarget, peek } from "../disk/peek.js";
import { type Pin, pin } from "../disk/pin.js";
import { isShut, typeOf } from "../disk/read.js";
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

/** The bytes that a hash names, if they are still to be had. */
export type ReadContent = (hash: string) => Buffer | undefined;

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
  const reader = createFolderReader(dirname(path));
  try {
    return (await reader.read(basename(path), typeOf(stats), stampOf(stats), keep)).state;
  } finally {
    reader.close();
  }
}

export interface Reading {
  readonly state: State | Unkept;
  readonly stamp: Stamp;
  readonly isLinked?: boolean;
}

/** Reads entries of one folder, which is pinned when the first file is opened. */
export interface FolderReader {
  read(name: string, type: FileEntry["type"], stamp: Stamp, keep: Keep): Promise<Reading>;
  close(): void;
}

const AS_IT_IS: number = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

export function createFolderReader(folder: string): FolderReader {
  let pinned: Pin | undefined;
  return {
    async read(name, type, stamp, keep): Promise<Reading> {
      const { mode, size } = stamp;
      if (type === "folder") return { state: { kind: "folder", mode }, stamp };
      if (type === "other") return { state: "special", stamp };
      if (type === "link") {
        const target = linkTarget(`${folder}/${name}`);
        return { state: target === undefined ? "unreadable" : { kind: "link", target }, stamp };
      }
      let fd: number | undefined;
      try {
        pinned ??= pin(folder);
        const path = `${pinned.handle}/${name}`;
        fd = openSync(path, AS_IT_IS);
        const kept = await keep({ fd, size, path });
        if (!kept) return { state: "oversized", stamp };
        const state = { kind: "file", mode, hash: kept.hash } as const;
        return kept.isLinked
          ? { state, stamp: afterLinking(stamp, fd), isLinked: true }
          : { state, stamp };
      } catch (error) {
        const { code = "", syscall } = error as NodeJS.ErrnoException;
        // The others are the store's trouble, or the machine's.
        const isAboutFile =
          fd === undefined ? !/^E(MFILE|NFILE|NOMEM)$/.test(code) : syscall === "read";
        if (!isAboutFile) throw error;
        return { state: "unreadable", stamp };
      } finally {
        if (fd !== undefined) closeSync(fd);
      }
    },
    close: () => pinned?.release(),
  };
}

/** A new link moves the file's ctime, which must not have a large file read again. */
function afterLinking(stamp: Stamp, fd: number): Stamp {
  return { ...stamp, ctimeMs: fstatSync(fd).ctimeMs };
}
