import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname } from "node:path";
import { peek, realOf } from "../machine.js";

/** A file that decides what runs, as it once stood. It is plain data, so the keeper can hold it. */
export interface ControlFile {
  /** Empty where it is too fresh to vouch for the content. */
  readonly stamp: string;
  /** `other` is a folder, a pipe, or a file too large or private to hold. */
  readonly kind: "file" | "link" | "other";
  /** A file's bytes as Latin-1, or a link's target. */
  readonly content: string;
  readonly mode: number;
}

const MAX_BYTES = 4 * 1024 * 1024;
const TICK_MS = 20;

/** It is read only if it may differ from `known`. */
export function readControl(path: string, known?: ControlFile): ControlFile | undefined {
  const stats = peek(path);
  if (!stats) return undefined;
  const current = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
  if (known?.stamp === current) return known;
  const stamp = Date.now() - stats.ctimeMs > (stats.ctimeMs % 1000 ? TICK_MS : 2000) ? current : "";
  const mode = stats.mode & 0o777;
  try {
    if (stats.isSymbolicLink())
      return { stamp, kind: "link", content: fs.readlinkSync(path), mode };
    if (stats.isFile() && stats.size <= MAX_BYTES) {
      const fd = fs.openSync(path, fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
      try {
        return { stamp, kind: "file", content: fs.readFileSync(fd, "latin1"), mode };
      } finally {
        fs.closeSync(fd);
      }
    }
  } catch {
    // It is known by its stamp alone.
  }
  return { stamp, kind: "other", content: current, mode };
}

export function isSame(a: ControlFile | undefined, b: ControlFile | undefined): boolean {
  return a?.kind === b?.kind && a?.content === b?.content && a?.mode === b?.mode;
}

/** Makes the path hold `wanted`, or nothing. */
export function putControl(path: string, wanted: ControlFile | undefined): void {
  const folder = dirname(path);
  if (realOf(folder) !== folder) return;
  // A command may have shut the folder behind itself.
  const { mode } = fs.statSync(folder);
  if ((mode & 0o300) !== 0o300) fs.chmodSync(folder, mode | 0o300);
  if (!wanted || wanted.kind === "other" || peek(path)?.isDirectory())
    fs.rmSync(path, { recursive: true, force: true });
  if (!wanted || wanted.kind === "other") return;
  const draft = `${folder}/.yantra-${randomUUID()}.tmp`;
  if (wanted.kind === "link") fs.symlinkSync(wanted.content, draft);
  else
    fs.writeFileSync(draft, wanted.content, { encoding: "latin1", flag: "wx", mode: wanted.mode });
  fs.renameSync(draft, path);
}
