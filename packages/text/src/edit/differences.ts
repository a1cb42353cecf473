import { diffArrays } from "diff";
import type { Splice } from "../text-file.js";

/** A run of lines that stays, or one that gives way to another. */
export interface Step {
  readonly isSame: boolean;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** Comparing costs the square of this. Past it, all lines count as changed. */
const MAX_CHANGED_LINES = 500;

/** Each with its line break, if it has one. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function compareLines(before: string[], after: string[]): Step[] {
  const changes = diffArrays(before, after, { maxEditLength: MAX_CHANGED_LINES });
  if (!changes) return [{ isSame: false, before, after }];
  const steps: Step[] = [];
  for (const { added, removed, value } of changes) {
    const isSame = !added && !removed;
    const open = !isSame && steps.at(-1)?.isSame === false ? steps.pop() : undefined;
    steps.push({
      isSame,
      before: added ? (open?.before ?? []) : value,
      after: removed ? (open?.after ?? []) : value,
    });
  }
  return steps;
}

/**
 * The splices that make `after` of `before`, around all that the two share. What an edit only
 * repeats so keeps its bytes, be they a line ending of its own or not valid text at all. `offset` is where
 * `before` starts.
 */
export function splicesBetween(before: string, after: string, offset = 0): Splice[] {
  const splices: Splice[] = [];
  let at = offset;
  for (const step of compareLines(linesOf(before), linesOf(after))) {
    const pairs =
      step.before.length === step.after.length
        ? step.before.map((line, index) => [line, step.after[index]])
        : [[step.before.join(""), step.after.join("")]];
    for (const [old = "", now = ""] of pairs.flatMap(partedAtMalformed)) {
      const [head, tail] = sharedEnds(old, now);
      const text = now.slice(head, now.length - tail);
      if (old !== now) splices.push({ start: at + head, end: at + old.length - tail, text });
      at += old.length;
    }
  }
  return splices;
}

/** U+FFFD may stand for a byte that is not text, which must survive between two changes. */
function partedAtMalformed([old = "", now = ""]: (string | undefined)[]): (string | undefined)[][] {
  const [olds = [], nows = []] = [old, now].map((text) => text.split(/(\uFFFD)/));
  return olds.length === nows.length ? olds.map((part, at) => [part, nows[at]]) : [[old, now]];
}

/** The lengths of the start and of the end that two texts share. They split no character. */
export function sharedEnds(a: string, b: string): [number, number] {
  const most = Math.min(a.length, b.length);
  let head = 0;
  while (head < most && a[head] === b[head]) head++;
  if (/[\ud800-\udbff]/.test(a[head - 1] ?? "")) head--;
  let tail = 0;
  while (tail < most - head && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  if (tail > 0 && /[\udc00-\udfff]/.test(a[a.length - tail] ?? "")) tail--;
  return [head, tail];
}
