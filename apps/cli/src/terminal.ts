import { styleText } from "node:util";
import { showControls } from "@yantra/text";

type Style = "bold" | "dim" | "green" | "red" | "yellow";

/** Colours text, if it is bound for a terminal that wants colour. */
export function paint(
  style: Style,
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  return stream.isTTY && stream.hasColors()
    ? styleText(style, text, { validateStream: false })
    : text;
}

/** Text from a file, a command or a model, made safe to show to a person. */
export function displayable(text: string): string {
  return showControls(text.replaceAll("\r\n", "\n"));
}

/** A diff, safe to show and with its lines coloured. */
export function paintDiff(diff: string, stream: NodeJS.WriteStream = process.stdout): string {
  return displayable(diff).replace(/^.+/gm, (line) => paintDiffLine(line, line, stream));
}

/** Colours part of a diff's line as that line is coloured. */
export function paintDiffLine(line: string, part: string, stream: NodeJS.WriteStream): string {
  if (/^(@@|\+{3} |-{3} )/.test(line)) return paint("dim", part, stream);
  return /^[+-]/.test(line) ? paint(line[0] === "+" ? "green" : "red", part, stream) : part;
}

/** On a terminal, shows the last line of a running call's progress in place. Empty text clears it. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY) return;
  const line = showControls(text.split(/[\r\n]/).at(-1) ?? "", { oneLine: true });
  // A character may take two columns.
  process.stderr.write(
    `\r\x1b[K${paint("dim", line.slice(0, (process.stderr.columns || 80) / 2 - 1), process.stderr)}`,
  );
}

let screenFree: Promise<unknown> = Promise.resolve();

/** Runs `work` after all that was given here before it, so that nothing is written over a question. */
export function withScreen<T>(work: () => T | Promise<T>): Promise<T> {
  const done = screenFree.then(work);
  screenFree = done.catch(() => {});
  return done;
}

/** Writes to stdout, also once it is reserved. */
export function writeOut(text: string, done?: () => void): void {
  Object.getPrototypeOf(process.stdout).write.call(process.stdout, text, done);
}

/** Keeps stdout for results: whatever else is printed there, as by a plugin, goes to stderr. */
export function reserveStdout(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

/** Prints with a final newline, adding one only if it is missing. */
export function print(text: string): void {
  writeOut(text.endsWith("\n") ? text : `${text}\n`);
}

/** A pipe or a file gets the diff's own bytes. */
export function printDiff(diff: string): void {
  if (diff === "") print("No files changed.");
  else print(process.stdout.isTTY ? paintDiff(diff) : diff);
}

export function printJson(value: unknown): void {
  print(jsonLine(value));
}

export function jsonLine(value: unknown): string {
  // JSON leaves some terminal controls as they are, and reads them the same when they are escaped.
  return `${showControls(JSON.stringify(value))}\n`;
}

/** For the person, and no part of the result. */
export function printNote(message: string): void {
  process.stderr.write(`${displayable(message)}\n`);
}

export function printError(message: string, label = "error"): void {
  process.stderr.write(
    `${paint("red", `${label}:`, process.stderr)} ${displayable(message).trimEnd()}\n`,
  );
}

export function printWarning(message: string): void {
  process.stderr.write(`${paint("yellow", "warning:", process.stderr)} ${displayable(message)}\n`);
}

export function indent(text: string, width: number): string {
  return text.replace(/^(?=.)/gm, " ".repeat(width));
}
