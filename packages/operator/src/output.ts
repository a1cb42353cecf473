// What a running call has reported. Only its end is kept.
const MAX_LENGTH = 64 * 1024;

/** Cutting copies the text, so that is put off until there is twice as much as `endOfOutput` gives. */
export function appendOutput(output: string | undefined, lines: string): string {
  const longer = output ? `${output}\n${lines}` : lines;
  return longer.length > 2 * MAX_LENGTH ? endOfOutput(longer) : longer;
}

export const endOfOutput = (output: string): string => output.slice(-MAX_LENGTH).toWellFormed();
