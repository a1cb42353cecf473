/** Comparing costs the square of this. Past it, all between the common start and end counts as changed. */
const MAX_CHANGED_LINES = 3000;

/** For each line of `base`, where it stands in `side`, or -1 if it does not. */
export async function matchLines(
  base: readonly string[],
  side: readonly string[],
): Promise<Int32Array> {
  const matches = new Int32Array(base.length).fill(-1);
  let [start, baseEnd, sideEnd] = [0, base.length, side.length];
  for (; start < baseEnd && start < sideEnd && base[start] === side[start]; start++)
    matches[start] = start;
  while (baseEnd > start && sideEnd > start && base[baseEnd - 1] === side[sideEnd - 1])
    matches[--baseEnd] = --sideEnd;

  // A line that only one of them has cannot match, and most changed lines are of that kind.
  const [baseRest, sideRest] = [base.slice(start, baseEnd), side.slice(start, sideEnd)];
  function shared(lines: readonly string[], others: readonly string[]): number[] {
    const known = new Set(others);
    return lines.flatMap((line, at) => (known.has(line) ? start + at : []));
  }
  const [inBase, inSide] = [shared(baseRest, sideRest), shared(sideRest, baseRest)];
  const { diffArrays } = await import("diff");
  const runs = diffArrays(
    inBase.map((at) => base[at]),
    inSide.map((at) => side[at]),
    { maxEditLength: MAX_CHANGED_LINES },
  );
  let [i, j] = [0, 0];
  for (const { added, removed, count } of runs ?? []) {
    if (added) j += count;
    else if (removed) i += count;
    else for (let n = 0; n < count; n++) matches[inBase[i++] as number] = inSide[j++] as number;
  }
  return matches;
}
