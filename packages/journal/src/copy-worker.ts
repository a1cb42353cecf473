// Reads and hashes small files, while the main thread goes on walking the workspace.
import { readSync } from "node:fs";
import { serveJobs } from "@yantra/core/threads";
import { openFolder } from "@yantra/workspace/internal";
import { hashOf } from "./store/content-hash.js";
import type { CopyJob } from "./store/copy-many.js";

serveJobs<CopyJob, (string | undefined)[]>(({ folders, memory }) => {
  let at = 0;
  return folders.flatMap(({ path, names, sizes }) => {
    const folder = openFolder(path);
    const hashes = names.map((name, which) => {
      const bytes = new Uint8Array(memory, at, sizes[which]);
      at += bytes.length;
      let file: ReturnType<typeof folder.open> | undefined;
      try {
        file = folder.open(name);
        return readSync(file.fd, bytes, 0, bytes.length, 0) === bytes.length
          ? hashOf(bytes)
          : undefined;
      } catch {
        // The main thread tries it again, and finds out why.
        return undefined;
      } finally {
        file?.close();
      }
    });
    folder.close();
    return hashes;
  });
});
