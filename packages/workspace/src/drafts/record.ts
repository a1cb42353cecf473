// Format 1. In a draft's folder:
//
//   draft.json    the record. It is written last, so a folder without it was cut short
//   view/PATH     a copy of the real folder PATH, or where its overlay is mounted
//   upper/PATH    what an overlay has changed; work/ is the kernel's
//   copied.json   the stamps of a copy's files as they were made
//   users/        a file for each process that has it open
//   journal/      its own journal
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { peek } from "../disk/peek.js";
import { realOf } from "../disk/real-path.js";
import { saveStateFile } from "../disk/replace.js";
import { DraftError } from "./draft-error.js";

export interface DraftRecord {
  readonly name: string;
  readonly kind: "overlay" | "copy";
  /** By `Date.now()`, before it had read any real file. */
  readonly createdAt: number;
  readonly workspaceDir: string;
  readonly folder: string;
  /** The real folders that it stands in for: the workspace or its repository's top, and a git folder outside that. */
  readonly folders: readonly string[];
  /** For an overlay in a repository: the commit that it started on. */
  readonly commit?: string;
}

const FORMAT = 1;
const RECORD = "draft.json";

/** It must also do as part of a branch's name. */
const isName = (name: string): boolean =>
  /^[a-z\d][\w.-]{0,63}$/i.test(name) && !/\.\.|\.$|\.lock$/.test(name);

export function checkDraftName(name: string): void {
  if (typeof name === "string" && isName(name)) return;
  throw new DraftError(
    "invalid_input",
    `${JSON.stringify(name)} cannot be a draft's name. Use up to 64 letters, digits, hyphens and underscores, as in fix-login.`,
  );
}

export function draftNames(draftsDir: string): string[] {
  return (realOf(draftsDir) ? readdirSync(draftsDir) : [])
    .filter((name) => isName(name) && peek(join(draftsDir, name, RECORD)))
    .sort();
}

/** Throws for a name that no draft can have, and for a record that cannot be read. */
export function findDraft(draftsDir: string, name: string): DraftRecord | undefined {
  checkDraftName(name);
  const folder = realOf(join(draftsDir, name));
  if (!folder || !peek(join(folder, RECORD))) return undefined;
  const { format, kind, createdAt, workspaceDir, folders, commit } = parse(join(folder, RECORD));
  if (format === FORMAT && kind && createdAt && workspaceDir && Array.isArray(folders))
    return { name, kind, createdAt, workspaceDir, folder, folders, commit };
  const why =
    Number(format) > FORMAT
      ? "a newer Yantra made it. Upgrade Yantra"
      : `its record is damaged. Its files are in ${folder}`;
  throw new DraftError("unavailable", `The draft ${name} cannot be opened, since ${why}.`);
}

function parse(file: string): Partial<DraftRecord & { format: number }> {
  try {
    return Object(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    return {};
  }
}

export function saveRecord({ name: _, folder, ...rest }: DraftRecord): Promise<void> {
  return saveStateFile(join(folder, RECORD), JSON.stringify({ format: FORMAT, ...rest }));
}

export const recordFileIn = (folder: string): string => join(folder, RECORD);
