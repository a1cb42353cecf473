/** Text as it must be written between a shell's single quotes. */
export const insideQuotes = (text: string): string => text.replaceAll("'", `'\\''`);

export const commandLine = (argv: readonly string[]): string =>
  argv.map((word) => `'${insideQuotes(word)}'`).join(" ");
