// Reading the journal's own files, any of which a sweep or the user may have removed.
import * as fs from "node:fs";

export function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? (unlessGone(() => fs.readdirSync(folder)) ?? []) : [];
}

export function textIn(file: string): string | undefined {
  return fs.existsSync(file) ? unlessGone(() => fs.readFileSync(file, "utf8")) : undefined;
}

/** Without a `length`, it reads to the end. */
export function readPart(file: string, start: number, length?: number): Buffer | undefined {
  const fd = unlessGone(() => fs.openSync(file, "r"));
  if (fd === undefined) return undefined;
  try {
    const bytes = Buffer.allocUnsafe(length ?? Math.max(fs.fstatSync(fd).size - start, 0));
    return bytes.subarray(0, fs.readSync(fd, bytes, 0, bytes.length, start));
  } finally {
    fs.closeSync(fd);
  }
}

/** Nothing for a line that a kill cut short. */
export function parseLine<T>(line: string): T | undefined {
  try {
    return JSON.parse(line) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Writes a short text of a fixed length over the last one, which needs no new block on a full disk. */
export function overwrite(file: string, text: string): void {
  fs.writeFileSync(file, text, {
    flag: (fs.constants.O_WRONLY | fs.constants.O_CREAT) as never,
    mode: 0o600,
  });
}

export function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (/^E(NOENT|NOTDIR)$/.test(Object(error).code)) return undefined;
    throw error;
  }
}
