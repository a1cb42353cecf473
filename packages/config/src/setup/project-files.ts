// Reading and writing settings in a project that may be a stranger's.
import { accessSync, constants, mkdirSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { peek } from "@yantra/workspace";
import {
  linkTarget,
  readRegularFile,
  replaceTogether,
  withLockedFiles,
} from "@yantra/workspace/internal";
import { ConfigError } from "../config-error.js";
import { recordBytes, recordFile, type SetupRecord } from "./record.js";

const MAX_BYTES = 1024 * 1024;

/** Undefined stands for no file. */
export interface FileChange {
  readonly name: string;
  readonly before: Uint8Array | undefined;
  readonly after: Uint8Array | undefined;
}

export const isSame = (a: Uint8Array | undefined, b: Uint8Array | undefined): boolean =>
  a && b ? Buffer.compare(a, b) === 0 : a === b;

/** Undefined if there is no such file. Throws for a symlink, which could lead to any file of the user's. */
export function readProjectFile(workspace: string, name: string): Uint8Array | undefined {
  for (const part of [dirname(name), name]) {
    const target = linkTarget(join(workspace, part));
    if (target !== undefined)
      throw new Error(
        `${part} is a symlink to ${target}, and setup does not write through one. Put a copy in its place`,
      );
  }
  if (peek(join(workspace, dirname(name)))?.isDirectory() === false)
    throw new Error(`${dirname(name)} is not a folder`);
  const file = join(workspace, name);
  if (!peek(file)) return undefined;
  const bytes = readRegularFile(file, MAX_BYTES);
  if (!bytes) throw new Error("it is not a readable file of at most 1 MB");
  return bytes;
}

/** Makes all of the changes and saves the record, or does none of it. */
export async function writeProjectFiles(
  workspace: string,
  changes: readonly FileChange[],
  record: SetupRecord,
): Promise<void> {
  const file = recordFile(workspace);
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    const state = realpathSync.native(dirname(file));
    const wanted = [
      ...changes.map(({ name }) => ({ real: join(workspace, name), makeFoldersIn: workspace })),
      { real: join(state, basename(file)), makeFoldersIn: state },
    ];
    await withLockedFiles(wanted, {}, (files) =>
      replaceTogether(
        files.map((locked, at) => {
          const change = changes[at];
          if (!change) return { file: locked, content: recordBytes(record), mode: 0o600 };
          if (!isSame(readProjectFile(workspace, change.name), change.before))
            throw new Error(`${change.name} has just been changed by another program`);
          // A rename would pass over the file's own permissions.
          if (locked.old) accessSync(locked.real, constants.W_OK);
          return {
            file: locked,
            content: change.after,
            mode: locked.old && locked.old.mode & 0o7777,
          };
        }),
      ),
    );
  } catch (error) {
    const { message, real } = error as Error & { real?: string };
    throw new ConfigError(`Cannot write ${real ?? "the settings"}: ${message}.`);
  }
}
