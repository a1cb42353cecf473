import { closeSync, constants, readSync, type Stats } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { FileReader } from "@yantra/core";
import { readBytes } from "@yantra/text";
import { pin } from "@yantra/workspace/internal";
import type { Scope } from "../scope.js";
import type { Target } from "./at-path.js";
import { fileError, kindOf } from "./file-errors.js";

export interface OpenFile extends FileReader {
  readonly fd: number;
  readonly stats: Stats;
}

// Reading in this thread is several times faster than a trip to the thread pool. Pausing this often
// lets timers and other calls have their turn.
const BYTES_BETWEEN_PAUSES = 1024 * 1024;
export const MAX_WHOLE_FILE_BYTES: number = 64 * 1024 * 1024;

export function openFile(scope: Scope, target: Target): OpenFile {
  const { stats, open, release } = pin(target.real);
  let fd: number;
  try {
    if (!stats.isFile()) {
      const advice = stats.isDirectory() ? ". List it instead" : "";
      throw fileError("read", target.shown, `it is ${kindOf(stats)}, not a regular file${advice}`);
    }
    fd = open(constants.O_RDONLY);
  } finally {
    release();
  }

  let isOpen = true;
  let next = 0;
  let sincePause = 0;
  const close = async (): Promise<void> => {
    forget();
    if (isOpen) closeSync(fd);
    isOpen = false;
  };
  const forget = scope.onClose(close);

  return {
    fd,
    stats,
    size: stats.size,
    close,
    async read(buffer: Uint8Array, position: number = next): Promise<number> {
      if (sincePause >= BYTES_BETWEEN_PAUSES) {
        sincePause = 0;
        await setImmediate();
      }
      scope.assertOpen();
      if (!isOpen) throw fileError("read", target.shown, "it has been closed");
      // A file that has given just the size it had is not asked again whether that was all.
      if (position > 0 && position === stats.size) return 0;
      const count = readSync(fd, buffer, 0, buffer.length, position);
      next = position + count;
      sincePause += count;
      return count;
    },
  };
}

/** All of a file's bytes, within the limit. `purpose` is the verb for an error. */
export function readWhole(file: FileReader, purpose: string, shown: string): Promise<Uint8Array> {
  if (file.size <= MAX_WHOLE_FILE_BYTES) return readBytes(file);
  const problem = `it has ${file.size} bytes, and the limit is 64 MB. Use a command such as sed`;
  throw fileError(purpose, shown, problem);
}
