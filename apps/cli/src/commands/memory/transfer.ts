import { open, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { EXIT, exit, UsageError } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { faultOf, openSource } from "../../read-input.js";
import { jsonLine, print, printJson, printNote } from "../../terminal.js";
import { memories } from "./describe.js";
import { importMemories } from "./import-memories.js";
import { withStore } from "./with-store.js";

export function exportAll(options: GlobalOptions, file = "-"): Promise<number> {
  return withStore(options, async (store) => {
    let exported = 0;
    async function* lines(): AsyncGenerator<string> {
      for await (const record of store.export()) {
        exported++;
        yield jsonLine(record);
      }
    }
    if (file === "-") {
      await pipeline(lines, process.stdout, { end: false }).catch((error) => {
        if (error.code !== "EPIPE") throw error;
      });
      return EXIT.done;
    }
    await writeNewFile(file, lines);
    if (options.json) printJson({ exported });
    else printNote(`Exported ${memories(exported)} to ${file}`);
    return EXIT.done;
  });
}

export function importAll(options: GlobalOptions, source: string): Promise<number> {
  const stopper = new AbortController();
  function stop(code: number): void {
    if (stopper.signal.aborted) exit(code);
    printNote(
      "Stopping. An import that has been read to its end is finished first; a second Ctrl-C leaves that to the next use.",
    );
    stopper.abort();
  }
  return withStore(
    options,
    async (store, { embedding }) => {
      const input = openSource(source, stopper.signal);
      const { added, merged } = await importMemories(store, input).catch((error) => {
        if (stopper.signal.aborted && error.name === "BadLineError")
          throw new Error("Stopped. Nothing was imported.");
        if (error.name !== "BadLineError" && !error.syscall) throw error;
        throw new UsageError(`${faultOf(source, error)} Nothing was imported.`);
      });
      if (options.json) printJson({ added, merged });
      else print(`Imported ${memories(added)}${merged > 0 ? `; ${merged} already there` : ""}`);
      if (added > 0 && embedding.backend && embedding.backend !== "none") {
        printNote("If any came without a vector, `yantra memory reindex` adds one.");
      }
      return EXIT.done;
    },
    stop,
  );
}

/** Never over another file, which may be the only other copy. An export that fails leaves none. */
async function writeNewFile(file: string, lines: () => AsyncGenerator<string>): Promise<void> {
  const handle = await open(file, "wx", 0o600).catch(({ code, message }) => {
    const known: Record<string, string> = {
      EEXIST: "it exists, and was left as it is. Name a new file, or redirect the output.",
      ENOENT: "there is no such folder.",
    };
    throw new UsageError(`${file}: ${known[code] ?? message}`);
  });
  try {
    await pipeline(lines, handle.createWriteStream());
  } catch (error) {
    await rm(file, { force: true });
    throw error;
  }
}
