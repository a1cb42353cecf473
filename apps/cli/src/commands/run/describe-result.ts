import type { AgentEvent, ToolResult } from "@yantra/runtime";
import { renderOutput, showControls } from "@yantra/text";
import { describeCall } from "../../describe-call.js";
import { displayable, paint, paintDiffLine } from "../../terminal.js";
import type { Thread } from "./thread.js";

type ResultEvent = Extract<AgentEvent, { type: "tool_result" }>;

const EDITS = new Set(["edit_file", "write_file", "apply_patch"]);
const MAX_DIFF_LINES = 24;
const MAX_OUTPUT_LINES = 10;
const MAX_ERROR_LENGTH = 300;
/** What a stopped command's report has around the output. */
const FRAMING = /^(exit_code: \S+|stdout:|stderr:|\s*)$/;

const dim = (text: string): string => paint("dim", text, process.stderr);

/** A call's line, and below it an edit's diff or why the call failed. `callId` is its id in the journal. */
export async function describeResult(
  { name, result, durationMs }: ResultEvent,
  input: unknown,
  { thread, callId }: { readonly thread: Thread; readonly callId?: string },
): Promise<string> {
  const { path, action } = Object(input);
  // A process that is told to stop has not failed, whatever its exit code.
  const exitCode = result.ok && action !== "stop" && Object(result.data).exitCode;
  const isEdit = EDITS.has(name);
  // An edit's input may be a secret. The journal knows what of it can be shown.
  const call = { name, input: isEdit ? path && { path } : input };
  const time = durationMs < 1000 ? `${durationMs} ms` : `${(durationMs / 1000).toFixed(1)} s`;
  const heading = `${describeCall(call, { ok: result.ok && !exitCode }, process.stderr)} ${dim(`(${exitCode ? `exit ${exitCode}, ` : ""}${time})`)}`;

  const details = [
    ...(result.ok ? (exitCode ? endOfOutput(result.data) : []) : errorLines(result)),
    // A script that fails may have changed files before that.
    ...(((isEdit && result.ok) || name === "run_script") && callId
      ? await diffLines(thread, callId, path)
      : []),
  ];
  return [heading, ...details.map((line) => `  ${line}`)].join("\n");
}

function errorLines({ error }: Extract<ToolResult, { ok: false }>): string[] {
  const [first = "", ...rest] = error.message.split("\n");
  const summary = first.replace(/ Output so far:$/, "");
  const output = summary === first ? [] : rest.filter((line) => !FRAMING.test(line));
  return [
    `${paint("red", `${error.code}:`, process.stderr)} ${showControls(summary.slice(0, MAX_ERROR_LENGTH), { oneLine: true })}`,
    ...lastLines(output, MAX_OUTPUT_LINES),
  ];
}

/** Each stream gets its share, since test runners report on stdout and compilers on stderr. */
function endOfOutput(data: unknown): string[] {
  const { stdout, output, stderr } = Object(data);
  const linesOf = (text: unknown): string[] =>
    typeof text === "string"
      ? renderOutput(text)
          .split(/\r?\n/)
          .filter((line) => line.trim())
      : [];
  const [out, err] = [linesOf(stdout ?? output), linesOf(stderr)];
  const forErr = Math.min(
    err.length,
    MAX_OUTPUT_LINES - Math.min(out.length, MAX_OUTPUT_LINES / 2),
  );
  return [...lastLines(out, MAX_OUTPUT_LINES - forErr), ...lastLines(err, forErr)];
}

function lastLines(lines: readonly string[], count: number): string[] {
  const left = lines.length - count;
  if (left <= 1) return lines.flatMap(rowsOf);
  return [
    dim(`… ${left.toLocaleString("en")} earlier lines`),
    ...lines.slice(left).flatMap(rowsOf),
  ];
}

async function diffLines(
  { journal, commandFor }: Thread,
  callId: string,
  path: unknown,
): Promise<string[]> {
  // The journal warns by itself of a call that it could not record.
  const found = await journal?.diff({ ids: [callId] }).catch(() => undefined);
  if (!found) return [];
  // The call's own line names the file.
  const text = path ? found.text.replace(/^--- .*\n\+\+\+ .*\n(?=@@|\()/m, "") : found.text;
  const lines = text.split(/\r?\n/).slice(0, -1);
  const shown = lines.length > MAX_DIFF_LINES + 1 ? lines.slice(0, MAX_DIFF_LINES) : lines;
  const left = lines.length - shown.length;
  return [
    ...shown.flatMap((line) => rowsOf(line).map((row) => paintDiffLine(line, row, process.stderr))),
    ...(left > 0
      ? [dim(`… ${left.toLocaleString("en")} more lines: ${commandFor("diff", callId)}`)]
      : []),
    ...found.notCovered.map((phrase) => dim(displayable(`Not covered: ${phrase}.`))),
  ];
}

/** Safe to show, in at most two rows of the screen. The second is indented, so that it passes for no line of its own. */
function rowsOf(line: string): string[] {
  const width = Math.max((process.stderr.columns || 120) - 2, 20);
  const characters = [...displayable(line.slice(0, 4 * width).replaceAll("\t", "    "))];
  const [first, rest] = [characters.slice(0, width).join(""), characters.slice(width)];
  if (rest.length === 0) return [first];
  const room = width - 4;
  return [first, `    ${(rest.length > room ? [...rest.slice(0, room - 1), "…"] : rest).join("")}`];
}
