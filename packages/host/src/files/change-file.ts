import { accessSync, constants, lstatSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Files, WrittenFile } from "@yantra/core";
import { encodeLike } from "@yantra/text";
import type { Scope } from "../scope.js";
import { atPath, type Place } from "./at-path.js";
import { fileError, kindOf } from "./file-errors.js";
import { withFileLock } from "./file-lock.js";
import { type OpenFile, openFile, readWhole } from "./open-file.js";
import { PathChanged, type Pin, pin, pinOrMakeFolder } from "./pin.js";
import { appendBytes, replaceBytes, type Target } from "./put-bytes.js";
import { asOwnChange, isStale } from "./seen-files.js";

export function writeFile(
  scope: Scope,
  path: string,
  content: string | Uint8Array,
  append: boolean,
): Promise<WrittenFile> {
  return changeFile(scope, path, pinOrMakeFolder, async (place, target) => {
    if (!append && isStale(scope.session, place.real)) {
      const problem = "it has changed on disk since you read it. Read it again, then write";
      throw fileError("write", place.shown, problem);
    }
    const bytes =
      typeof content === "string" ? await encode(scope, place, target, content, append) : content;
    await (append ? appendBytes : replaceBytes)(scope, target, bytes);
    return bytes.length;
  });
}

export function updateFile(
  scope: Scope,
  path: string,
  change: Parameters<Files["update"]>[1],
): Promise<WrittenFile> {
  return changeFile(scope, path, pin, async (place, target) => {
    await scope.permit({ effect: { kind: "read", path }, resolved: place });
    const file = openFile(scope, place);
    const before = await readWhole(file, "edit", place.shown).finally(file.close);
    const after = await scope.unlessClosed(change(before));
    // `change` may have worked in place, and then there is nothing to compare with.
    const isInPlace = after.buffer === before.buffer && after.byteOffset === before.byteOffset;
    const isSame = !isInPlace && Buffer.compare(after, before) === 0;
    if (!isSame) await replaceBytes(scope, target, after);
    return after.length;
  });
}

/** Runs `put` with the path judged, its folder pinned and its lock held. */
function changeFile(
  scope: Scope,
  path: string,
  pinFolder: (real: string, made: string[]) => Pin,
  put: (place: Place, target: Target) => Promise<number>,
): Promise<WrittenFile> {
  return atPath(scope, "write", path, async (place) => {
    if (/(^|\/)\.{0,2}$/.test(path)) {
      throw fileError("write", path, "it names a folder. Add a file name");
    }
    if (place.isFolder) throw fileError("write", place.shown, "it is a folder");
    const newFolders: string[] = [];
    const folder = pinFolder(dirname(place.real), newFolders);
    const name = basename(place.real);
    const work = (): Promise<number> => {
      const written = asOwnChange(scope.session, place.real, () =>
        scope.aroundWrite({ path: place.real, newFolders }, () =>
          put(place, examine(place, `${folder.handle}/${name}`)),
        ),
      );
      // A write that is cut short clears its draft away before the next call starts.
      return written.finally(scope.onClose(() => written));
    };
    const bytes = await withFileLock(scope, folder, name, work).finally(folder.release);
    return { path: place.shown, bytes };
  });
}

function examine(place: Place, path: string): Target {
  const old = lstatSync(path, { throwIfNoEntry: false });
  if (old?.isSymbolicLink()) throw new PathChanged();
  if (old && !old.isFile()) throw fileError("write", place.shown, `it is ${kindOf(old)}`);
  // A rename asks only the folder's leave, and would replace a file that is marked read-only.
  if (old) accessSync(path, constants.W_OK);
  return { path, old };
}

async function encode(
  scope: Scope,
  place: Place,
  { old }: Target,
  text: string,
  appended: boolean,
): Promise<Uint8Array> {
  let model: OpenFile | undefined;
  try {
    model = old && openFile(scope, place);
    return await encodeLike(model, text, { appended });
  } catch (error) {
    throw error instanceof RangeError ? fileError("write", place.shown, error.message) : error;
  } finally {
    await model?.close();
  }
}
