import { closeSync, fstatSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepareFolder, type StoredEntry } from "./format.js";

export interface LogWriter {
  append(entry: StoredEntry): void;
  /** For an entry that no undo depends on. It is written once the answer has left, with any others. */
  appendSoon(entry: StoredEntry, onError: (error: Error) => void): void;
  flush(): void;
  close(): void;
}

const HOUR_MS = 3_600_000;
const CHECK_EVERY_MS = 1000;
const MAX_WAITING_LENGTH = 16_384;

export function segmentName(time: number): string {
  return `${new Date(time).toISOString().slice(0, 13)}.jsonl`;
}

export function createLogWriter(folder: string): LogWriter {
  let open: { fd: number; hour: number; checked: number } | undefined;
  let waiting:
    | { text: string; readonly timer: NodeJS.Immediate; onError(error: Error): void }
    | undefined;

  function closeFile(): void {
    if (open) closeSync(open.fd);
    open = undefined;
  }

  function write(text: string): void {
    const now = Date.now();
    const hour = Math.floor(now / HOUR_MS);
    if (open && now - open.checked > CHECK_EVERY_MS) {
      open.checked = now;
      if (fstatSync(open.fd).nlink === 0) closeFile();
    }
    if (open?.hour !== hour) {
      closeFile();
      prepareFolder(folder);
      open = {
        fd: openSync(join(folder, "log", segmentName(now)), "a", 0o600),
        hour,
        checked: now,
      };
    }
    // One write, so that processes do not interleave.
    writeFileSync(open.fd, text);
  }

  function flush(): void {
    if (!waiting) return;
    const { text, timer, onError } = waiting;
    waiting = undefined;
    clearImmediate(timer);
    process.off("exit", flush);
    try {
      write(text);
    } catch (error) {
      onError(error as Error);
    }
  }

  return {
    flush,
    append(entry): void {
      flush();
      write(lineOf(entry));
    },
    appendSoon(entry, onError): void {
      if (!waiting) process.on("exit", flush);
      waiting ??= { text: "", timer: setImmediate(flush), onError };
      waiting.text += lineOf(entry);
      if (waiting.text.length > MAX_WAITING_LENGTH) flush();
    },
    close(): void {
      flush();
      closeFile();
    },
  };
}

/** The first line break ends what a kill cut short. */
const lineOf = (entry: StoredEntry): string => `\n${JSON.stringify(entry)}\n`;
