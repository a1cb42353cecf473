import { TRUNCATION_MARK } from "./truncate.js";

/** A number that is padded to six places, and the tab or arrow that tools for reading put after it. */
const NUMBERED = /^(?=[ \d]{6}[\t→]) +(\d+)[\t→]/gm;
const CLIPPED = /\.\.\. \[line truncated\]$|^\(More follows\. Continue with offset=\d+\.\)$/m;

/** A warning for new text that holds what read_file adds to a file's own. */
export function readMarksWarning(text: string): string | undefined {
  if (text.includes(TRUNCATION_MARK) || CLIPPED.test(text)) {
    return (
      "the new text holds a mark that read_file puts where it has left something out, so that part is probably " +
      "missing from the file now. If so, tell the user, who can undo this call; then change only the lines that you mean to."
    );
  }
  let previous: number | undefined;
  for (const { 0: whole, 1: number, index } of text.matchAll(NUMBERED)) {
    const isAlone = index === 0 && !text.trimEnd().includes("\n", whole.length);
    if (isAlone || Number(number) - 1 === previous)
      return "the new text has line numbers like read_file's, and they are now in the file. If they do not belong there, write it again without them.";
    previous = Number(number);
  }
  return undefined;
}
