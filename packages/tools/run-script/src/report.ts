import { appendNotes, type ToolOutput } from "@yantra/core";
import { keepStart, TRUNCATION_MARK } from "@yantra/text";
import type { CallRecord } from "./make-calls.js";
import type { Failed, Returned } from "./messages.js";
import { MAX_OUTPUT_BYTES } from "./shared-state.js";
import type { Run } from "./supervise-script.js";

const MAX_NOTES = 10;

export function reportSuccess(
  { output, calls }: Run,
  { text, json, unheeded }: Returned,
  maxOutputBytes: number,
): ToolOutput {
  const whole = text === undefined ? output.replace(/\n$/, "") : output + text;
  const kept = keepStart(whole, MAX_OUTPUT_BYTES);
  const isSilent = text === undefined && output === "";
  const shown = isSilent
    ? `(The script returned and logged nothing. It made ${counted(calls)}.)`
    : kept;
  const missed = calls
    .filter(({ id }) => unheeded.includes(id))
    .map(
      (call) =>
        `${named(call)} failed, and the script did not wait for it. ${call.outcome}: ${call.error}`,
    );
  const cut =
    kept === whole
      ? []
      : [`only the first ${MAX_OUTPUT_BYTES / 2 ** 20} MB of the output were kept.`];
  const notes = atMost([...cut, ...missed, ...notesOf(calls, keepStart(kept, maxOutputBytes))]);
  const noted = appendNotes(kept === whole ? shown : shown + TRUNCATION_MARK, notes);
  // The registry cuts a long output at its end, where the notes would be.
  const isLong = notes.length > 0 && Buffer.byteLength(noted) > maxOutputBytes;
  return {
    text: isLong ? appendNotes("", notes) + noted : noted,
    truncated: kept !== whole,
    data: { value: json === undefined ? undefined : JSON.parse(json) },
  };
}

/** The most needed part comes first, since a long error is cut at its end. */
export function reportFailure(
  { output, calls }: Run,
  { message, line, isLineEarly }: Failed,
  code: string,
): string {
  const source = line === undefined ? undefined : code.split("\n")[line - 1];
  const changing = calls.filter(({ onlyReads }) => !onlyReads);
  const done = changing.filter(({ outcome }) => outcome === "ok");
  const unsure = changing.filter(({ outcome }) =>
    /^(failed|timeout|cancelled)$/.test(`${outcome}`),
  );
  const lines = [
    message,
    ...(source === undefined
      ? []
      : [`${isLineEarly ? "At or after" : "At"} line ${line}: ${keepStart(source.trim(), 200)}`]),
    ...(calls.length === 0 ? ["The script made no call."] : []),
    ...(calls.length > 0 && done.length === 0
      ? [`Of its ${counted(calls)}, none that changes anything succeeded.`]
      : []),
    ...(done.length > 0
      ? [`Of its ${counted(calls)}, these took effect, and were not taken back:`, ...listed(done)]
      : []),
    ...(unsure.length > 0
      ? ["These failed or were stopped, perhaps after doing a part:", ...listed(unsure)]
      : []),
    ...(output ? ["It logged:", output.trimEnd()] : []),
  ];
  return appendNotes(lines.join("\n"), atMost(notesOf(calls, output)));
}

const counted = ({ length }: readonly unknown[]): string =>
  `${length} call${length === 1 ? "" : "s"}`;
const listed = (calls: readonly CallRecord[]): string[] =>
  calls.map(({ name, subject }) => `  ${name} ${subject}`);
const named = ({ name, subject, line }: CallRecord): string =>
  `${name} ${subject}${line ? ` (line ${line})` : ""}`;

/** Those that the script has not passed on itself. */
function notesOf(calls: readonly CallRecord[], output: string): string[] {
  const all = new Map(
    calls.flatMap((call) => (call.notes ?? []).map((it) => [`${named(call)}: ${it}`, it])),
  );
  return [...all].flatMap(([note, bare]) => (output.includes(bare) ? [] : note));
}

const atMost = (notes: readonly string[]): readonly string[] =>
  notes.length <= MAX_NOTES
    ? notes
    : [...notes.slice(0, MAX_NOTES), `there are ${notes.length - MAX_NOTES} more such notes.`];
