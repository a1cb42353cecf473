// For a draft's journal: what a path held before a command touched it, where the command's entry does not say.
// That is so for a file that was written again as it was, and for one that was moved in from where nothing is kept.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Change, Comparison } from "@yantra/workspace/internal";
import type { DraftFiles } from "../context.js";
import { parseLine, textIn } from "./files.js";

/** One command's. */
interface Starts {
  readonly startMs: number;
  readonly paths: readonly Change[];
  /** The files that it changed and that the user saved meanwhile, with the real one's ctime. It may have read either version. */
  readonly raced: readonly (readonly [string, number])[];
}

const fileIn = (folder: string): string => join(folder, "starts.jsonl");

export function recordStarts(
  folder: string,
  draft: DraftFiles,
  startMs: number,
  { changes, rewritten, missed }: Comparison,
): void {
  const paths = [
    ...rewritten
      .filter(({ path, ctimeMs }) => draft.cameFromReal(path, ctimeMs))
      .map(({ path, state }) => ({ path, before: state, after: state })),
    ...missed.flatMap(({ path, what, why }) =>
      why === "moved in" && what === "made" ? { path } : [],
    ),
  ].filter(({ path }) => !draft.showsReal(path));
  const raced = changes.flatMap(({ path, after }) => {
    const ctimeMs = (after?.kind === "file" && draft.changedBelow(path)) || 0;
    return ctimeMs > startMs && !draft.showsReal(path) ? [[path, ctimeMs]] : [];
  });
  // The line break comes first, so that a line that a kill cut short spoils no other.
  if (paths.length + raced.length > 0)
    appendFileSync(fileIn(folder), `\n${JSON.stringify({ startMs, paths, raced })}`, {
      mode: 0o600,
    });
}

export const readStarts = (folder: string): Starts[] =>
  (textIn(fileIn(folder)) ?? "").split("\n").flatMap((line) => parseLine<Starts>(line) ?? []);
