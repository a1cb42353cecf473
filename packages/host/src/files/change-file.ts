import type { Files, WrittenFile } from "@yantra/core";
import {
  appendToFile,
  type LockedFile,
  replaceFile,
  replaceKeepingInode,
  withLockedFile,
} from "@yantra/workspace/internal";
import type { Scope } from "../scope.js";
import { atPath, type Target } from "./at-path.js";
import {
  assertWritable,
  encodeFor,
  readAll,
  refuseFolder,
  refuseStale,
  topFor,
} from "./before-writing.js";
import { asOwnWrite } from "./seen-files.js";
import { syntaxNotes, type Versions } from "./syntax-notes.js";
import { watchedInodes } from "./watched.js";

export function writeFile(
  scope: Scope,
  path: string,
  content: string | Uint8Array,
  append: boolean,
): Promise<WrittenFile> {
  return changeFile(scope, path, "make folders", async (target, locked) => {
    if (!append) refuseStale(scope, target);
    const bytes =
      typeof content === "string"
        ? await encodeFor(scope, target, Boolean(locked.old), content, append)
        : content;
    const isChecked = scope.syntax?.covers(
      target.shown,
      Math.max((locked.old?.size ?? 0) + (append ? bytes.length : 0), bytes.length),
    );
    const before =
      isChecked && locked.old ? await readAll(scope, target).catch(() => undefined) : undefined;
    await (append ? appendToFile(locked, bytes) : replace(scope, locked, bytes));
    if (!isChecked || (locked.old && !before)) return { bytes: bytes.length };
    return {
      bytes: bytes.length,
      versions: { before, after: append && before ? Buffer.concat([before, bytes]) : bytes },
    };
  });
}

export function updateFile(
  scope: Scope,
  path: string,
  change: Parameters<Files["update"]>[1],
): Promise<WrittenFile> {
  return changeFile(scope, path, "must exist", async (target, locked) => {
    await scope.permit({ effect: { kind: "read", path }, resolved: target });
    const before = await readAll(scope, target);
    const original = scope.syntax?.covers(target.shown, before.length) && Buffer.from(before);
    const after = await scope.unlessClosed(change(before));
    // `change` may have worked in place, and then there is nothing to compare with.
    const isInPlace = after.buffer === before.buffer && after.byteOffset === before.byteOffset;
    const isSame = !isInPlace && Buffer.compare(after, before) === 0;
    if (!isSame) await replace(scope, locked, after);
    return {
      bytes: after.length,
      versions: original && !isSame ? { before: original, after } : undefined,
    };
  });
}

/** Runs `put` with the path judged, its folder pinned and its lock held. */
function changeFile(
  scope: Scope,
  path: string,
  ifMissing: "make folders" | "must exist",
  put: (target: Target, locked: LockedFile) => Promise<{ bytes: number; versions?: Versions }>,
): Promise<WrittenFile> {
  return atPath(scope, "write", path, async (target) => {
    refuseFolder(path, target);
    const { session, warn, assertOpen } = scope;
    const { real } = target;
    const options = {
      warn,
      assertWanted: assertOpen,
      makeFoldersIn: ifMissing === "make folders" ? topFor(scope, real) : undefined,
    };
    const { bytes, versions } = await withLockedFile(real, options, (file) => {
      const written = asOwnWrite(session, real, () =>
        scope.aroundWrite({ path: real, newFolders: file.newFolders }, () => {
          assertWritable(target, file.path, file.old);
          return put(target, file);
        }),
      ).finally(() => {
        scope.quietSince = performance.now();
      });
      // A write that is cut short removes its temporary file before the next call starts.
      return written.finally(scope.onClose(() => written));
    });
    return { path: target.shown, bytes, ...(await syntaxNotes(scope, target.shown, versions)) };
  });
}

function replace({ workspaceDir }: Scope, file: LockedFile, bytes: Uint8Array): Promise<void> {
  const hasWatcher = file.old?.nlink === 1 && watchedInodes(workspaceDir).has(file.old.ino);
  return (hasWatcher ? replaceKeepingInode : replaceFile)(file, bytes);
}
