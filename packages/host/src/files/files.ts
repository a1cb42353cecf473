import type { FileReader, Files } from "@yantra/core";
import { decodeText } from "@yantra/text";
import type { Scope } from "../scope.js";
import { atPath } from "./at-path.js";
import { fileError } from "./file-errors.js";
import { listFolder } from "./list-folder.js";
import { openFile } from "./open-file.js";
import { writeAt } from "./write-file.js";

const MAX_WHOLE_FILE_BYTES = 64 * 1024 * 1024;

export function createFiles(scope: Scope): Files {
  const open = (path: string): Promise<FileReader> =>
    atPath(scope, "read", path, (place) => openFile(scope, place));

  return {
    open,
    list: (path, { maxDepth = 1 } = {}) => listFolder(scope, path, maxDepth),

    async readText(path: string): Promise<string> {
      const file = await open(path);
      try {
        if (file.size > MAX_WHOLE_FILE_BYTES) {
          throw fileError("read", path, "a file that is read whole is limited to 64 MB");
        }
        const bytes = Buffer.allocUnsafe(file.size);
        let filled = 0;
        for (let count = -1; count !== 0 && filled < bytes.length; filled += count) {
          count = await file.read(bytes.subarray(filled));
        }
        return decodeText(bytes.subarray(0, filled));
      } finally {
        await file.close();
      }
    },

    write: (path, content, { append = false } = {}) =>
      atPath(scope, "write", path, async (place) => {
        if (/(^|\/)\.{0,2}$/.test(path))
          throw fileError("write", path, "it names a folder. Add a file name");
        const written = writeAt(scope, place, content, append);
        // A write that is cut short clears its draft away before the next call starts.
        const forget = scope.onClose(() => written);
        await written.finally(forget);
        return { path: place.shown };
      }),
  };
}
