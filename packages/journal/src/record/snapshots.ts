import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { WorkspaceView } from "@yantra/core";
import type { Objects } from "../store/objects.js";
import { sweepMark } from "../store/sweep.js";
import { MAX_ENTRIES, scan } from "./scan.js";
import { type Folder, hashesIn } from "./tree.js";

/** The workspace's latest snapshot, in memory and, for the next process, on disk. */
export interface Snapshots {
  /** Undefined, after a warning, where the workspace is too large. */
  take(view: WorkspaceView): Promise<Folder | undefined>;
  /** Writes it to disk, and gives the contents that it needs. */
  save(): Iterable<string>;
}

interface Setting {
  readonly workspaceDir: string;
  readonly folder: string;
  readonly objects: Objects;
  readonly maxBytes: number;
  warn(message: string): void;
}

/** What is on disk. `tooLargeAt` spares the next processes a scan that would fail again. */
interface Cached {
  readonly root?: Folder;
  readonly tooLargeAt?: number;
}

const SAVE_EVERY_MS = 30_000;
const RETRY_MS = 3_600_000;
const MAX_LATE_SCANS = 4;

export function createSnapshots({
  workspaceDir,
  folder,
  objects,
  maxBytes,
  warn,
}: Setting): Snapshots {
  const file = join(folder, "snapshot.json");
  let [current, saved]: (Cached | undefined)[] = [];
  let [mark, savedAt, lateScans] = [-1, 0, 0];

  function latest(): Cached {
    const [before, now] = [mark, sweepMark(folder)];
    mark = now;
    if (current && now === before) return current;
    try {
      saved = JSON.parse(readFileSync(file, "utf8"));
    } catch {
      saved = {};
    }
    current = saved ?? {};
    return current;
  }

  function save(): Iterable<string> {
    const cached = latest();
    if (cached !== saved) {
      const draft = `${file}.${process.pid}`;
      writeFileSync(draft, JSON.stringify(cached), { mode: 0o600 });
      renameSync(draft, file);
      [saved, savedAt] = [cached, Date.now()];
    }
    return cached.root ? hashesIn(cached.root) : [];
  }

  return {
    save,
    async take(view: WorkspaceView): Promise<Folder | undefined> {
      const { root: last, tooLargeAt = 0 } = latest();
      const scanner = { workspaceDir, view, objects, maxBytes: maxBytes / 2 };
      const { root, problem } =
        Date.now() - tooLargeAt < RETRY_MS
          ? { root: undefined, problem: "large" }
          : await scan(scanner, last);
      lateScans = problem === "late" ? lateScans + 1 : 0;
      if (root && (problem === "large" || lateScans === MAX_LATE_SCANS))
        current = { tooLargeAt: Date.now() };
      else if (root && root !== last) current = { root };
      if (problem || (!saved?.root && Date.now() - savedAt > SAVE_EVERY_MS)) save();
      if (!problem) return root;
      warn(
        problem === "late"
          ? "The workspace is still being copied for undo, so until that is done only the file tools' changes can be undone."
          : `The workspace is too large to scan (over ${MAX_ENTRIES} files, or half of journal.max_bytes), so only ` +
              "the file tools' changes can be undone. A .gitignore leaves folders out.",
      );
      return undefined;
    },
  };
}
