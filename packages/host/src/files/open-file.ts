import { closeSync, constants, readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { FileReader } from "@yantra/core";
import type { Scope } from "../scope.js";
import type { Place } from "./at-path.js";
import { fileError, kindOf } from "./file-errors.js";
import { pin } from "./pin.js";

// Reading in this thread is several times faster than a trip to the thread pool. Pausing this often
// lets timers and other calls have their turn.
const BYTES_BETWEEN_PAUSES = 1024 * 1024;

export function openFile(scope: Scope, place: Place): FileReader {
  const { stats, open, release } = pin(place.real);
  let fd: number | undefined;
  try {
    if (!stats.isFile()) {
      const advice = stats.isDirectory() ? ". List it instead" : "";
      throw fileError("read", place.shown, `it is ${kindOf(stats)}, not a regular file${advice}`);
    }
    fd = open(constants.O_RDONLY);
  } finally {
    release();
  }

  let total = 0;
  let sincePause = 0;
  const close = async (): Promise<void> => {
    forget();
    if (fd !== undefined) closeSync(fd);
    fd = undefined;
  };
  const forget = scope.onClose(close);

  return {
    size: stats.size,
    close,
    async read(buffer: Uint8Array): Promise<number> {
      if (sincePause >= BYTES_BETWEEN_PAUSES) {
        sincePause = 0;
        await setImmediate();
      }
      scope.assertOpen();
      if (fd === undefined) throw fileError("read", place.shown, "it has been closed");
      // A file that has given just the size it had is not asked again whether that was all.
      if (total > 0 && total === stats.size) return 0;
      const count = readSync(fd, buffer, 0, buffer.length, null);
      total += count;
      sincePause += count;
      return count;
    },
  };
}
