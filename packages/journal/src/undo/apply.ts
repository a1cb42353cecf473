import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { peek } from "../disk-state.js";
import type { Change } from "../store/format.js";
import type { Objects } from "../store/objects.js";

const DRAFT = ".yantra-undo.tmp";

/** Makes changes that are in path order. Whenever it is stopped, each file is whole: old or new. */
export function apply(workspaceDir: string, changes: readonly Change[], objects: Objects): void {
  /** The modes that folders get at the end, since one that may not be written must be for now. */
  const modes = new Map<string, number>();
  function place(path: string): string {
    const folder = dirname(join(workspaceDir, path));
    if (fs.realpathSync.native(folder) !== folder)
      throw new Error(`${folder} has just become a link.`);
    const mode = fs.statSync(folder).mode & 0o7777;
    if ((mode & 0o300) !== 0o300) {
      if (!modes.has(folder)) modes.set(folder, mode);
      fs.chmodSync(folder, mode | 0o300);
    }
    return join(workspaceDir, path);
  }

  for (const { path, before, after } of changes.toReversed()) {
    // A rename replaces a file or a link in one step, but not a folder, nor with one.
    const mustGo = before && (!after || (before.kind === "folder") !== (after.kind === "folder"));
    if (!mustGo) continue;
    (before.kind === "folder" ? fs.rmdirSync : fs.unlinkSync)(place(path));
    modes.delete(join(workspaceDir, path));
  }
  for (const { path, before, after } of changes) {
    if (!after) continue;
    const target = place(path);
    if (after.kind === "folder") {
      if (before?.kind !== "folder") fs.mkdirSync(target, after.mode | 0o700);
      modes.set(target, after.mode);
      continue;
    }
    const draft = join(dirname(target), DRAFT);
    fs.rmSync(draft, { force: true });
    if (after.kind === "link") fs.symlinkSync(after.target, draft);
    else
      writeDraft(draft, objects.get(after.hash), after.mode, peek(target) ?? peek(dirname(target)));
    fs.renameSync(draft, target);
  }
  for (const [folder, mode] of [...modes].sort(([a], [b]) => b.length - a.length))
    fs.chmodSync(folder, mode);
}

function writeDraft(
  draft: string,
  bytes: Buffer | undefined,
  mode: number,
  owner: fs.Stats | undefined,
): void {
  if (!bytes) throw new Error("a stored file has just been removed from the journal.");
  const fd = fs.openSync(draft, "wx", 0o600);
  try {
    fs.writeFileSync(fd, bytes);
    if (owner && process.getuid?.() === 0) fs.fchownSync(fd, owner.uid, owner.gid);
    fs.fchmodSync(fd, mode);
  } finally {
    fs.closeSync(fd);
  }
}

/** Removes the draft that an interrupted `apply` may have left. */
export function removeDrafts(workspaceDir: string, changes: readonly Change[]): void {
  for (const folder of new Set(changes.map(({ path }) => dirname(join(workspaceDir, path))))) {
    if (peek(join(folder, DRAFT))) fs.rmSync(join(folder, DRAFT));
  }
}
