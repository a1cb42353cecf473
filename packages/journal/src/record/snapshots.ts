import { rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { WorkspaceView } from "@yantra/core";
import {
  hashesIn,
  openIndex,
  parseSnapshot,
  peek,
  type SnapshotFolder,
  saveStateFile,
  snapshotText,
  takeSnapshot,
} from "@yantra/workspace";
import pLimit from "p-limit";
import type { Objects } from "../store/objects.js";
import { sweepMark } from "../store/sweep.js";

/** The workspace's latest snapshot, in memory and, for the next process, on disk. */
export interface Snapshots {
  /** Undefined, after a warning, where the workspace is too large. */
  take(view: WorkspaceView): Promise<SnapshotFolder | undefined>;
  /** Writes it to disk, and gives the contents that it needs. */
  save(): Promise<Iterable<string>>;
  close(): Promise<void>;
}

interface Setting {
  readonly workspaceDir: string;
  readonly folder: string;
  readonly objects: Objects;
  readonly maxBytes: number;
  warn(message: string): void;
}

const LIMITS = { maxFileBytes: 10 * 1024 * 1024, maxCount: 200_000, timeLimitMs: 10_000 };
const RETRY_MS = 3_600_000;
const MAX_LATE_SCANS = 4;
/** Reading a few changed files again is quicker than saving the snapshot of a large workspace. */
const WORTH_SAVING_BYTES = 8 * 1024 * 1024;
/** Opening a file takes as long as reading this much. */
const BYTES_FOR_OPENING = 32 * 1024;

export function createSnapshots({
  workspaceDir,
  folder,
  objects,
  maxBytes,
  warn,
}: Setting): Snapshots {
  const file = join(folder, "snapshot.jsonl");
  /** Its time spares the next processes a scan that would fail again. */
  const tooLargeMark = join(folder, "too-large");
  const index = openIndex(workspaceDir, warn);
  const inTurn = pLimit(1);
  let [current, saved]: (SnapshotFolder | undefined)[] = [];
  let [mark, lateScans] = [-1, 0];
  /** What a process that starts from the saved snapshot would have to read again. */
  let unsavedBytes = 0;
  function keep(bytes: Uint8Array): string {
    unsavedBytes += bytes.length + BYTES_FOR_OPENING;
    return objects.put(bytes);
  }

  /** After another process's sweep, only the snapshot on disk is sure to have its contents. */
  async function latest(): Promise<SnapshotFolder | undefined> {
    const now = sweepMark(folder);
    if (now === mark) return current;
    mark = now;
    saved = await readFile(file, "utf8")
      .then(parseSnapshot)
      .catch(() => undefined);
    current = saved;
    return current;
  }

  async function save(): Promise<Iterable<string>> {
    const snapshot = await latest();
    if (snapshot && snapshot !== saved) {
      await saveStateFile(file, snapshotText(snapshot), { warn });
      [saved, unsavedBytes] = [snapshot, 0];
    }
    // The first release's cache, which this sweep or a later one would make untrue.
    rmSync(join(folder, "snapshot.json"), { force: true });
    return snapshot ? hashesIn(snapshot) : [];
  }

  async function scan(view: WorkspaceView): Promise<"late" | "large" | undefined> {
    if (Date.now() - (peek(tooLargeMark)?.mtimeMs ?? 0) < RETRY_MS) return "large";
    const last = await latest();
    const root = await index.refresh(view.quietSince?.());
    const { snapshot, problem } = await takeSnapshot(root, last, {
      index,
      view,
      keep,
      maxBytes: maxBytes / 2,
      ...LIMITS,
    });
    current = snapshot;
    lateScans = problem === "late" ? lateScans + 1 : 0;
    if (problem === "large" || lateScans === MAX_LATE_SCANS) {
      [current, saved] = [undefined, undefined];
      writeFileSync(tooLargeMark, "", { mode: 0o600 });
      rmSync(file, { force: true });
    } else if (problem || !saved) await save();
    return problem;
  }

  return {
    save: () => inTurn(save),
    take: (view) =>
      inTurn(async () => {
        const problem = await scan(view);
        if (!problem) return current;
        warn(
          problem === "late"
            ? "The workspace is still being copied for undo, so until that is done only the file tools' changes can be undone."
            : `The workspace is too large to scan (over ${LIMITS.maxCount} files, or half of journal.max_bytes), so only ` +
                "the file tools' changes can be undone. A .gitignore leaves folders out.",
        );
        return undefined;
      }),
    close: () =>
      inTurn(async () => void (unsavedBytes > WORTH_SAVING_BYTES && (await save()))).finally(
        index.close,
      ),
  };
}
