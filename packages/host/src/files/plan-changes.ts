// Works out what a list of changes comes to, on a picture of the files in memory. Nothing is written here.
import { lstatSync, type Stats } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createPacer, type FileChange, ToolError } from "@yantra/core";
import { pin } from "@yantra/workspace/internal";
import type { Scope } from "../scope.js";
import { resolveInSession } from "../session-view.js";
import { atPath, type Target } from "./at-path.js";
import { assertWritable, encodeFor, readAll, refuseFolder, refuseStale } from "./before-writing.js";
import { fileError, kindOf } from "./file-errors.js";

/** A path that the changes name. */
export interface Slot {
  readonly target: Target;
  /** What is on the disk there. */
  readonly old: Stats | undefined;
  /** What is to be there. */
  file?: PlannedFile;
}

interface PlannedFile {
  /** Where it is on the disk, unless it is new. */
  readonly source?: Slot;
  /** What it holds on the disk, if that has been read. */
  before?: Uint8Array;
  /** What it is to hold, if that is something else. */
  after?: Uint8Array;
  executable?: boolean;
}

export interface Plan {
  readonly slots: readonly Slot[];
  /** For each change, the path that it leaves its file at. */
  readonly outcomes: readonly Slot[];
}

const MAX_HELD_BYTES = 512 * 1024 * 1024;

export async function planChanges(scope: Scope, changes: readonly FileChange[]): Promise<Plan> {
  const slots = new Map<string, Slot>();
  let heldBytes = 0;

  function slotAt(target: Target): Slot {
    let slot = slots.get(target.real);
    if (slot) return slot;
    slot = { target, old: lookAt(target.real) };
    slot.file = slot.old && { source: slot };
    slots.set(target.real, slot);
    return slot;
  }

  /** The name itself, even if it is a symbolic link. */
  async function entryAt(path: string, target: Target): Promise<Slot> {
    const folder = resolveInSession(scope.workspaceDir, dirname(path), scope.view?.());
    const real = join(folder.real, basename(path));
    if (real === target.real || !lookAt(real)?.isSymbolicLink()) {
      refuseFolder(path, target);
      return slotAt(target);
    }
    const resolved = { ...target, real, isFolder: false };
    await scope.permit({ effect: { kind: "write", path }, resolved, unforeseen: true });
    return slotAt(resolved);
  }

  async function bytesOf(file: PlannedFile, path: string, target: Target): Promise<Uint8Array> {
    await scope.permit({ effect: { kind: "read", path }, resolved: target });
    if (file.after) return file.after;
    if (!file.source?.old?.isFile())
      throw fileError("edit", target.shown, "it is not a regular file");
    file.before ??= await readAll(scope, file.source.target);
    heldBytes += 2 * file.before.length;
    if (heldBytes > MAX_HELD_BYTES)
      throw new ToolError(
        "failed",
        "These files are too large to change at once. Change fewer in each call.",
      );
    return file.before;
  }

  async function plan(change: FileChange, target: Target): Promise<Slot> {
    const { path } = change;
    const entry = await entryAt(path, target);
    if (change.kind === "create") {
      if (entry.file)
        throw fileError("create", target.shown, "it exists already. Change it, or delete it first");
      // A file that is deleted and made again is rewritten, and so keeps its manner.
      const isRewrite = entry.old?.isFile() === true;
      const { content, executable } = change;
      const after =
        typeof content === "string"
          ? await encodeFor(scope, entry.target, isRewrite, content)
          : content;
      entry.file = { after, executable };
      return entry;
    }

    const isThroughLink =
      change.kind === "update" && entry.file?.source === entry && entry.old?.isSymbolicLink();
    const slot = isThroughLink ? slotAt(target) : entry;
    const { file } = slot;
    if (!file)
      throw slot.old
        ? fileError(change.kind, target.shown, "an earlier change has moved or deleted it")
        : missing();
    const { source } = file;
    if (change.kind === "update") {
      const bytes = await bytesOf(file, path, target);
      const after = await scope.unlessClosed(change.change(Buffer.from(bytes)));
      if (Buffer.compare(after, bytes) !== 0) {
        if (source) assertWritable(target, source.target.real, source.old);
        file.after = after;
      }
      file.executable = change.executable ?? file.executable;
      return slot;
    }

    if (source?.old && !source.old.isFile() && !source.old.isSymbolicLink())
      throw fileError(change.kind, target.shown, `it is ${kindOf(source.old)}`);
    if (change.kind === "remove") {
      if (change.check) await scope.unlessClosed(change.check(await bytesOf(file, path, target)));
      else if (source) refuseStale(scope, source.target, "delete");
      slot.file = undefined;
      return slot;
    }

    // Its new name may be one that can be read.
    await scope.permit({ effect: { kind: "read", path }, resolved: target, unforeseen: true });
    return atPath(scope, "write", change.to, async (to) => {
      const next = await entryAt(change.to, to);
      if (next.file && next !== slot)
        throw fileError("move a file to", to.shown, "it exists already. Delete it first");
      slot.file = undefined;
      next.file = file;
      return next;
    });
  }

  const pacer = createPacer();
  const outcomes: Slot[] = [];
  for (const change of changes) {
    if (pacer.isDue()) await pacer.pause();
    outcomes.push(await atPath(scope, "write", change.path, (target) => plan(change, target)));
  }
  return { slots: [...slots.values()], outcomes };
}

/** The error for which near names are looked up. */
const missing = (): Error => Object.assign(new Error("It does not exist."), { code: "ENOENT" });

function lookAt(real: string): Stats | undefined {
  try {
    const { handle, release } = pin(dirname(real));
    try {
      return lstatSync(`${handle}/${basename(real)}`);
    } finally {
      release();
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    return undefined;
  }
}
