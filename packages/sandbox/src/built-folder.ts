import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { missingPart } from "@yantra/core/internal";

const WORKERS = ["keeper-worker.js", "runner-worker.js"];

/** The folder of the files that the sandbox runs as processes, with a trailing slash. Throws if they are not there. */
export function builtFolder(): string {
  // This leads to the built files from src, from dist, and from the command's bundle. In a CommonJS
  // bundle, `import.meta` is empty.
  const folder = import.meta.url && fileURLToPath(new URL("../dist/", import.meta.url));
  const missing = WORKERS.find((name) => !folder || !existsSync(folder + name));
  if (missing) throw missingPart(`the sandbox's ${missing}`);
  return folder;
}
