import { accessSync, constants } from "node:fs";
import type { Files, WrittenFile } from "@yantra/core";
import { encodeLike } from "@yantra/text";
import {
  appendToFile,
  isWithin,
  type LockedFile,
  PathChanged,
  replaceFile,
  replaceKeepingInode,
  withLockedFile,
} from "@yantra/workspace";
import type { Scope } from "../scope.js";
import { atPath, type Target } from "./at-path.js";
import { fileError, kindOf } from "./file-errors.js";
import { type OpenFile, openFile, readWhole } from "./open-file.js";
import { asOwnWrite, isStale } from "./seen-files.js";
import { isWatched } from "./watched.js";

export function writeFile(
  scope: Scope,
  path: string,
  content: string | Uint8Array,
  append: boolean,
): Promise<WrittenFile> {
  return changeFile(scope, path, "make folders", async (target, locked) => {
    if (!append && isStale(scope.session, target.real)) {
      const problem = "it has changed on disk since you read it. Read it again, then write";
      throw fileError("write", target.shown, problem);
    }
    const bytes =
      typeof content === "string" ? await encode(scope, target, locked, content, append) : content;
    await (append ? appendToFile(locked, bytes) : replace(scope, locked, bytes));
    return bytes.length;
  });
}

export function updateFile(
  scope: Scope,
  path: string,
  change: Parameters<Files["update"]>[1],
): Promise<WrittenFile> {
  return changeFile(scope, path, "must exist", async (target, locked) => {
    await scope.permit({ effect: { kind: "read", path }, resolved: target });
    const file = openFile(scope, target);
    const before = await readWhole(file, "edit", target.shown).finally(file.close);
    const after = await scope.unlessClosed(change(before));
    // `change` may have worked in place, and then there is nothing to compare with.
    const isInPlace = after.buffer === before.buffer && after.byteOffset === before.byteOffset;
    const isSame = !isInPlace && Buffer.compare(after, before) === 0;
    if (!isSame) await replace(scope, locked, after);
    return after.length;
  });
}

/** Runs `put` with the path judged, its folder pinned and its lock held. */
function changeFile(
  scope: Scope,
  path: string,
  ifMissing: "make folders" | "must exist",
  put: (target: Target, locked: LockedFile) => Promise<number>,
): Promise<WrittenFile> {
  return atPath(scope, "write", path, async (target) => {
    if (/(^|\/)\.{0,2}$/.test(path)) {
      throw fileError("write", path, "it names a folder. Add a file name");
    }
    if (target.isFolder) throw fileError("write", target.shown, "it is a folder");
    const { workspaceDir, session, warn, assertOpen } = scope;
    const { real } = target;
    const top = isWithin(workspaceDir, real) ? workspaceDir : "/";
    const options = {
      warn,
      assertWanted: assertOpen,
      makeFoldersIn: ifMissing === "make folders" ? top : undefined,
    };
    const bytes = await withLockedFile(real, options, (file) => {
      const written = asOwnWrite(session, real, () =>
        scope.aroundWrite({ path: real, newFolders: file.newFolders }, () =>
          put(target, writable(target, file)),
        ),
      ).finally(() => {
        scope.quietSince = performance.now();
      });
      // A write that is cut short removes its temporary file before the next call starts.
      return written.finally(scope.onClose(() => written));
    });
    return { path: target.shown, bytes };
  });
}

function replace({ workspaceDir }: Scope, file: LockedFile, bytes: Uint8Array): Promise<void> {
  const hasWatcher = file.old?.nlink === 1 && isWatched(file.old, workspaceDir);
  return (hasWatcher ? replaceKeepingInode : replaceFile)(file, bytes);
}

function writable(target: Target, file: LockedFile): LockedFile {
  const { path, old } = file;
  if (old?.isSymbolicLink()) throw new PathChanged();
  if (old && !old.isFile()) throw fileError("write", target.shown, `it is ${kindOf(old)}`);
  // Renaming needs write permission only on the folder, and would replace a read-only file.
  if (old) accessSync(path, constants.W_OK);
  return file;
}

async function encode(
  scope: Scope,
  target: Target,
  { old }: LockedFile,
  text: string,
  appended: boolean,
): Promise<Uint8Array> {
  let model: OpenFile | undefined;
  try {
    model = old && openFile(scope, target);
    return await encodeLike(model, text, { appended });
  } catch (error) {
    throw error instanceof RangeError ? fileError("write", target.shown, error.message) : error;
  } finally {
    await model?.close();
  }
}
