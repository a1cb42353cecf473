export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The first of these indented lines, and a count of the rest. */
export function firstLines(lines: readonly string[], limit = 20): string[] {
  const rest = lines.length > limit ? [`  and ${lines.length - limit} more`] : [];
  return [...lines.slice(0, limit), ...rest];
}
