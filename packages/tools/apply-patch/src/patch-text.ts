import type { Splice } from "@yantra/text";
import {
  applySplices,
  combineSplices,
  fitLines,
  nearestLines,
  splicesBetween,
} from "@yantra/text/edit";
import { type Hunk, Misfit, newLines, oldLines, textsOf } from "./patch.js";
import { hunkName, type Placed, placeHunks } from "./place-hunks.js";

export interface PatchedText {
  readonly splices: readonly Splice[];
  readonly notes: readonly string[];
}

/** Lines of the file from `start` up to `end`, and those that take their place. */
interface Run {
  readonly start: number;
  end: number;
  readonly lines: string[];
}

const SURROUNDING_LINES = 40;

/** How these hunks change `text`. Throws a Misfit. */
export function patchText(text: string, hunks: readonly Hunk[], exactOnly: boolean): PatchedText {
  // Every line has a break while the hunks are applied. Whether the last keeps it is settled at the end.
  const lacksBreak = text !== "" && !text.endsWith("\n");
  const whole = lacksBreak ? `${text}\n` : text;
  const lines = whole.split("\n").slice(0, -1);
  const placed = placeHunks(lines, hunks, exactOnly);
  const notes: string[] = [];
  const runs = placed.flatMap((it, at) => {
    const name = hunkName(at, hunks.length);
    refuseIfCut(it, lines.length);
    if (it.way !== "exactly")
      notes.push(
        `${name} matched at line ${it.index + 1} only when ignoring ${it.way === "loosely" ? "indentation, " : ""}trailing space and look-alike characters. Its new lines were fitted to the file.`,
      );
    else if (it.hunk.statedIndex !== undefined && it.hunk.statedIndex !== it.index)
      notes.push(`${name} was found at line ${it.index + 1}, not at ${it.hunk.statedIndex + 1}.`);
    return runsOf(it, fitted(it, lines, name));
  });
  runs.sort((a, b) => a.start - b.start || a.end - b.end);

  const changes = splicesFor(runs, lines);
  const patched = applySplices(whole, changes);
  const ending = lacksBreak ? [{ start: text.length, end: text.length, text: "\n" }] : [];
  const splices = combineSplices(ending, changes, patched);
  if (patched === "" || endsWithBreak(placed, runs, lines.length, !lacksBreak))
    return { splices, notes };
  const lastBreak = { start: patched.length - 1, end: patched.length, text: "" };
  return { splices: combineSplices(splices, [lastBreak], patched.slice(0, -1)), notes };
}

/** Wrong counts are common. They speak for a cut only where all else that the header says is right. */
function refuseIfCut({ hunk, index }: Placed, lineCount: number): void {
  const { unmetCount, statedIndex, lines } = hunk;
  if (unmetCount === undefined || statedIndex !== index || index + unmetCount > lineCount) return;
  if (index + oldLines(hunk).length === lineCount && lines.at(-1)?.mark === "+") return;
  throw new Misfit(
    "the last hunk stops in the middle of a change, with fewer lines than its header counts. If the patch was " +
      "cut off, send all of it. If not, end the hunk with a line of context.",
  );
}

/** The hunk's new lines, as they should stand in the file. */
function fitted({ hunk, index, way }: Placed, lines: readonly string[], name: string): string[] {
  const [wanted, replacement] = [textsOf(oldLines(hunk)), textsOf(newLines(hunk))];
  if (way === "exactly") return replacement;
  const found = lines.slice(index, index + wanted.length);
  const surroundings = lines.slice(
    Math.max(index - SURROUNDING_LINES, 0),
    index + wanted.length + SURROUNDING_LINES,
  );
  const result = fitLines({ found, wanted, replacement, surroundings, startsLine: true });
  if (result) return result;
  throw new Misfit(
    `${name} is at line ${index + 1}, but its lines are indented differently from each other there, so the new ` +
      `lines' indentation is in doubt. Copy them exactly. ${nearestLines(lines.join("\n"), found.join("\n"))}`,
  );
}

/** Context is in no run, and so keeps its bytes. */
function runsOf({ hunk, index }: Placed, replacement: readonly string[]): Run[] {
  const runs: Run[] = [];
  let [old, now] = [index, 0];
  let run: Run | undefined;
  for (const { mark } of hunk.lines) {
    if (mark === " ") {
      [old, now, run] = [old + 1, now + 1, undefined];
      continue;
    }
    if (!run) {
      run = { start: old, end: old, lines: [] };
      runs.push(run);
    }
    if (mark === "-") run.end = ++old;
    else run.lines.push(replacement[now++] ?? "");
  }
  return runs;
}

function splicesFor(runs: readonly Run[], lines: readonly string[]): Splice[] {
  const joined = (some: readonly string[]): string => some.map((line) => `${line}\n`).join("");
  let [line, offset, done] = [0, 0, 0];
  return runs.flatMap((run) => {
    if (run.start < done)
      throw new Misfit(`two hunks change line ${run.start + 1}. Join them into one.`);
    for (; line < run.start; line++) offset += (lines[line]?.length ?? 0) + 1;
    done = run.end;
    return splicesBetween(joined(lines.slice(run.start, run.end)), joined(run.lines), offset);
  });
}

/** As the patch says or, where it is silent, as the file did. */
function endsWithBreak(
  placed: readonly Placed[],
  runs: readonly Run[],
  lineCount: number,
  hadBreak: boolean,
): boolean {
  const last = placed.findLast(
    ({ hunk, index }) => index + oldLines(hunk).length === lineCount,
  )?.hunk;
  const [old, now] = last ? [oldLines(last).at(-1), newLines(last).at(-1)] : [];
  if (old !== now && (old?.lacksBreak || now?.lacksBreak)) return !now?.lacksBreak;
  // The line before one that is removed keeps its own break.
  const final = runs.at(-1);
  return hadBreak || (final?.end === lineCount && final.lines.length === 0);
}
