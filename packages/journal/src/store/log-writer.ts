import { closeSync, existsSync, fstatSync, openSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepareFolder, type StoredEntry } from "./format.js";

export interface LogWriter {
  /** On a full disk it uses the reserve. If that fails too, it throws, and the entry is written with the next. */
  append(entry: StoredEntry): void;
  /** For an entry that no undo depends on. It is written once the answer has left, with any others. */
  appendSoon(entry: StoredEntry, onError: (error: Error) => void): void;
  flush(): void;
  close(): void;
}

const HOUR_MS = 3_600_000;
const CHECK_EVERY_MS = 1000;
const MAX_WAITING_LENGTH = 16_384;
const MAX_OWED_LENGTH = 1024 * 1024;
const RESERVE_BYTES = 32 * 1024;

export function segmentName(time: number): string {
  return `${new Date(time).toISOString().slice(0, 13)}.jsonl`;
}

export function createLogWriter(folder: string): LogWriter {
  let open: { fd: number; hour: number; checked: number } | undefined;
  let waiting:
    | { text: string; readonly timer: NodeJS.Immediate; onError(error: Error): void }
    | undefined;

  /** Entries that an undo depends on, and that could not be written. */
  let owed = "";
  const reserve = join(folder, "reserve");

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

  function writeOwed(): void {
    // The folder may have been deleted just now, and this must not go into a file that has no name.
    if (open) open.checked = 0;
    try {
      write(owed);
    } catch (error) {
      if (!existsSync(reserve)) throw error;
      rmSync(reserve);
      write(owed);
      return;
    }
    try {
      if (!existsSync(reserve))
        writeFileSync(reserve, Buffer.alloc(RESERVE_BYTES, 1), { mode: 0o600 });
    } catch {
      rmSync(reserve, { force: true });
    }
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
      owed = (owed.length < MAX_OWED_LENGTH ? owed : "") + lineOf(entry);
      writeOwed();
      owed = "";
    },
    appendSoon(entry, onError): void {
      if (!waiting) process.on("exit", flush);
      waiting ??= { text: "", timer: setImmediate(flush), onError };
      waiting.text += lineOf(entry);
      if (waiting.text.length > MAX_WAITING_LENGTH) flush();
    },
    close(): void {
      flush();
      try {
        if (owed) writeOwed();
      } catch {
        // The call that it belongs to has had its warning.
      }
      owed = "";
      closeFile();
    },
  };
}

/** The first line break ends what a kill cut short. */
const lineOf = (entry: StoredEntry): string => `\n${JSON.stringify(entry)}\n`;
