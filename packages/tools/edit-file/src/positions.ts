/** Where `wanted` starts, up to `most` times. Each search resumes `step` past the last start. */
export function occurrences(text: string, wanted: string, step: number, most: number): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + step)) {
    if (starts.push(at) === most) break;
  }
  return starts;
}

/** The line, from 1, of each of these ascending offsets. */
export function lineNumbers(text: string, offsets: readonly number[]): number[] {
  let line = 1;
  let next = text.indexOf("\n");
  return offsets.map((offset) => {
    for (; next >= 0 && next < offset; line++) next = text.indexOf("\n", next + 1);
    return line;
  });
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** Where the line break is, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const found = text.indexOf("\n", offset);
  return found < 0 ? text.length : found;
}
