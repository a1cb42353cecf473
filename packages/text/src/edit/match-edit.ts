import type { Splice } from "../text-file.js";
import { splicesBetween } from "./differences.js";
import { fitLines } from "./fit-replacement.js";
import { findLoosely } from "./loose-match.js";
import { nearestLines } from "./nearest-lines.js";
import { lineNumbers, lineStart, occurrences } from "./positions.js";

export interface Edit {
  readonly old_text: string;
  readonly new_text: string;
  readonly replace_all?: boolean;
}

type Match = { readonly splices: Splice[]; readonly note?: string } | { readonly problem: string };

const MAX_LISTED = 20;
const MAX_REPLACEMENTS = 1_000_000;

/** Where and how one edit changes `text`, which has LF endings, or why it cannot. */
export function matchEdit(text: string, edit: Edit): Match {
  const wanted = edit.old_text.replaceAll("\r\n", "\n");
  const replacement = edit.new_text.replaceAll("\r\n", "\n");
  if (wanted === "" && text !== "") {
    return { problem: "old_text is empty. Give the text to replace, or use write_file." };
  }
  if (!wanted.isWellFormed()) return { problem: "old_text holds half of a surrogate pair." };

  // Occurrences that overlap leave a single edit in doubt as well.
  const [step, most] = edit.replace_all ? [wanted.length, MAX_REPLACEMENTS] : [1, MAX_LISTED];
  const starts = text === wanted ? [0] : occurrences(text, wanted, step, most + 1);
  if (starts.length > 1 && !edit.replace_all) {
    return {
      problem: `old_text ${places(text, starts)}. Add neighbouring lines, or set replace_all.`,
    };
  }
  if (starts.length === 0) {
    const form = ["NFC", "NFD"].find((form) => {
      const other = wanted.normalize(form);
      return other !== wanted && occurrences(text, other, 1, 1).length > 0;
    });
    return form
      ? matchEdit(text, {
          ...edit,
          old_text: wanted.normalize(form),
          new_text: replacement.normalize(form),
        })
      : matchLoosely(text, wanted, replacement);
  }

  const changes = splicesBetween(wanted, replacement);
  if (starts.length * changes.length > MAX_REPLACEMENTS) {
    return { problem: "an edit is limited to a million replacements. Use a command such as sed." };
  }
  const note =
    starts.length > 1
      ? `replaced ${starts.length} occurrences`
      : indentationWarning(text, starts[0] ?? 0, wanted, replacement);
  return { splices: starts.flatMap((start) => shifted(changes, start)), note };
}

/** An exact match is taken at its word, even where it looks like a slip. */
function indentationWarning(
  text: string,
  start: number,
  wanted: string,
  replacement: string,
): string | undefined {
  const isInsideIndent = /^[ \t]+$/.test(text.slice(lineStart(text, start), start));
  return isInsideIndent && /^[ \t]/.test(wanted) && replacement.trim().includes("\n")
    ? "the line is indented more deeply than old_text, and the new lines were written as given. Check their indentation."
    : undefined;
}

function matchLoosely(text: string, wanted: string, replacement: string): Match {
  const spans = findLoosely(text, wanted, MAX_LISTED + 1);
  const [span] = spans;
  if (!span) return { problem: `old_text was not found. ${nearestLines(text, wanted)}` };
  const starts = spans.map(({ start }) => start);
  if (spans.length > 1) {
    return {
      problem:
        `old_text was not found exactly. With other indentation, spacing or quotes it ` +
        `${places(text, starts)}. Copy one exactly, with neighbouring lines.`,
    };
  }
  const found = text.slice(span.start, span.end);
  const surroundings = text.slice(Math.max(span.start - 2000, 0), span.end + 2000);
  const fitted = fitLines({
    found: found.split("\n"),
    wanted: wanted.split("\n"),
    replacement: replacement.split("\n"),
    startsLine: span.startsLine,
    surroundings: surroundings.split("\n").slice(1, -1),
  });
  const [line] = lineNumbers(text, starts);
  if (!fitted) {
    return {
      problem:
        `old_text is at line ${line}, but its lines are indented differently from each other there, so the new ` +
        `lines' indentation is in doubt. Copy it exactly. ${nearestLines(text, found)}`,
    };
  }
  return {
    splices: splicesBetween(found, fitted.join("\n"), span.start),
    note:
      `old_text matched at line ${line} only when ignoring indentation, ` +
      "trailing space, and typographic quotes and spaces. The new text was fitted to the file.",
  };
}

function shifted(splices: readonly Splice[], by: number): Splice[] {
  return splices.map(({ start, end, text }) => ({ start: start + by, end: end + by, text }));
}

function places(text: string, starts: readonly number[]): string {
  const lines = [...new Set(lineNumbers(text, starts.slice(0, MAX_LISTED)))];
  const where = `${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}`;
  return starts.length > MAX_LISTED
    ? `occurs more than ${MAX_LISTED} times, first at ${where}`
    : `occurs ${starts.length} times, at ${where}`;
}
