import { hash } from "node:crypto";
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { peek } from "@yantra/workspace";
import { programsPath } from "@yantra/workspace/internal";
import type { ControlFile } from "./control-file.js";

const MAX_AGE_MS = 30 * 24 * 3600 * 1000;

/** Keeps a copy of what is about to be undone, since the user may have made that change meanwhile. */
export function keepDiscarded(folder: string, path: string, found: ControlFile | undefined): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const name of fs.readdirSync(folder)) {
    const age = Date.now() - (peek(join(folder, name))?.mtimeMs ?? Date.now());
    if (age > MAX_AGE_MS) fs.rmSync(join(folder, name), { recursive: true, force: true });
  }
  const copy = join(
    folder,
    `${new Date().toISOString()}-${hash("sha1", path).slice(0, 6)}-${basename(path)}`,
  );
  if (found?.kind === "file") fs.writeFileSync(copy, found.content, "latin1");
  else if (peek(path)?.isDirectory())
    fs.cpSync(path, copy, { recursive: true, verbatimSymlinks: true });
}

// Another session may have taken a bad file for the user's own while the command that made it ran.
// Without these records, it would put that file back.

const recordFile = (folder: string, path: string): string =>
  join(folder, `.${hash("sha1", programsPath(path))}.json`);

export function recordSettled(folder: string, path: string, file: ControlFile | undefined): void {
  fs.writeFileSync(
    recordFile(folder, path),
    JSON.stringify({ version: 1, time: Date.now(), file }),
  );
}

/** What any session has put at this path since `time`, if one has. */
export function settledSince(
  folder: string,
  path: string,
  time: number,
): { file?: ControlFile } | undefined {
  try {
    const record = JSON.parse(fs.readFileSync(recordFile(folder, path), "utf8"));
    return record.version === 1 && record.time > time ? record : undefined;
  } catch {
    return undefined;
  }
}
