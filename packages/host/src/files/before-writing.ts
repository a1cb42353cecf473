// What every kind of change to a file checks and prepares.
import { accessSync, constants, type Stats } from "node:fs";
import { encodeLike } from "@yantra/text/internal";
import { isWithin } from "@yantra/workspace";
import { PathChanged } from "@yantra/workspace/internal";
import type { Scope } from "../scope.js";
import type { Target } from "./at-path.js";
import { fileError, kindOf } from "./file-errors.js";
import { type OpenFile, openFile, readWhole } from "./open-file.js";
import { isStale } from "./seen-files.js";
import { refuseStandIns } from "./stand-ins.js";

export function refuseFolder(path: string, target: Target): void {
  if (/(^|\/)\.{0,2}$/.test(path))
    throw fileError("write", path, "it names a folder. Add a file name");
  if (target.isFolder) throw fileError("write", target.shown, "it is a folder");
}

export function refuseStale({ session }: Scope, { real, shown }: Target, verb = "write"): void {
  if (isStale(session, real))
    throw fileError(
      verb,
      shown,
      `it has changed on disk since you read it. Read it again, then ${verb}`,
    );
}

/** `old` is what is at `path`. */
export function assertWritable({ shown }: Target, path: string, old: Stats | undefined): void {
  if (old?.isSymbolicLink()) throw new PathChanged();
  if (old && !old.isFile()) throw fileError("write", shown, `it is ${kindOf(old)}`);
  // Renaming needs write permission only on the folder, and would replace a read-only file.
  if (old) accessSync(path, constants.W_OK);
}

/** The folder below which missing ones may be made. */
export function topFor({ workspaceDir }: Scope, real: string): string {
  return isWithin(workspaceDir, real) ? workspaceDir : "/";
}

/** The session does not count the file as read. */
export async function readAll(scope: Scope, target: Target): Promise<Uint8Array> {
  const file = openFile(scope, target);
  try {
    return await readWhole(file, "edit", target.shown);
  } finally {
    await file.close();
  }
}

/** The text's bytes, in the manner of the file that is there. */
export async function encodeFor(
  scope: Scope,
  target: Target,
  hasFile: boolean,
  text: string,
  appended = false,
): Promise<Uint8Array> {
  let model: OpenFile | undefined;
  try {
    model = hasFile ? openFile(scope, target) : undefined;
    if (model && !appended) await refuseStandIns(scope, model, target.shown, text);
    return await encodeLike(model, text, { appended });
  } catch (error) {
    throw error instanceof RangeError ? fileError("write", target.shown, error.message) : error;
  } finally {
    await model?.close();
  }
}
