import { closeSync, fstatSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepareFolder, type StoredEntry } from "./format.js";

export interface LogWriter {
  append(entry: StoredEntry): void;
  close(): void;
}

const HOUR_MS = 3_600_000;
const CHECK_EVERY_MS = 1000;

export function segmentName(time: number): string {
  return `${new Date(time).toISOString().slice(0, 13)}.jsonl`;
}

export function newId(): string {
  return Math.floor(Math.random() * 2 ** 48)
    .toString(16)
    .padStart(12, "0");
}

export function createLogWriter(folder: string): LogWriter {
  let open: { fd: number; hour: number; checked: number } | undefined;

  function close(): void {
    if (open) closeSync(open.fd);
    open = undefined;
  }
  return {
    close,
    append(entry: StoredEntry): void {
      const now = Date.now();
      const hour = Math.floor(now / HOUR_MS);
      if (open && now - open.checked > CHECK_EVERY_MS) {
        open.checked = now;
        if (fstatSync(open.fd).nlink === 0) close();
      }
      if (open?.hour !== hour) {
        close();
        prepareFolder(folder);
        open = {
          fd: openSync(join(folder, "log", segmentName(now)), "a", 0o600),
          hour,
          checked: now,
        };
      }
      // One write, so that processes do not interleave. The first line break ends what a kill cut short.
      writeFileSync(open.fd, `\n${JSON.stringify(entry)}\n`);
    },
  };
}
