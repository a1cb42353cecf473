import { type ErrorCode, subjectOfCall, type ToolContext, type ToolResult } from "@yantra/core";
import { keepStart } from "@yantra/text";
import { type Answer, NAME, type ScriptCall } from "./messages.js";

/** What is remembered of a call. Its input and result may be large, and are not. */
export interface CallRecord extends Pick<ScriptCall, "id" | "name" | "line"> {
  readonly subject: string;
  readonly onlyReads: boolean;
  outcome?: "ok" | ErrorCode;
  /** The start of its error. */
  error?: string;
  /** What the model would have been told, had it made the call itself. */
  notes?: readonly string[];
}

export interface Calls {
  readonly tools: ReadonlyMap<string, boolean>;
  make(call: ScriptCall): void;
  /** The line of the oldest call that is under way. */
  waitingLine(): number | undefined;
  /** Cancels those that are under way, and gives every call once its outcome is known. */
  close(): Promise<readonly CallRecord[]>;
}

const MAX_ANSWER_CHARACTERS = 32 * 1024 * 1024;
const MS_BETWEEN_REPORTS = 1000;

/** A script's calls, as child calls. */
export function openCalls(ctx: ToolContext, send: (answer: Answer) => void): Calls {
  const tools = new Map(ctx.tools.list().map((it) => [it.name, it.safetyTier === "read_only"]));
  tools.delete(NAME);
  const records: CallRecord[] = [];
  const running = new Map<CallRecord, Promise<void>>();
  const closing = new AbortController();
  let reported = performance.now();

  async function run(record: CallRecord, input: unknown): Promise<void> {
    const { id, name } = record;
    const options = { signal: closing.signal, withData: true, forProgram: true };
    const result = await (name === NAME ? NOT_NESTED : ctx.tools.execute(name, input, options));
    running.delete(record);
    record.outcome = result.ok ? "ok" : result.error.code;
    if (result.ok) record.notes = notesOf(result, record);
    else record.error = keepStart(result.error.message, 300);
    if (!closing.signal.aborted) send(answerFor(id, result));
  }

  return {
    tools,
    make({ id, name, input, line }): void {
      const subject = startOf(subjectOfCall({ tool: name, input }));
      const record = { id, name, line, subject, onlyReads: tools.get(name) ?? false };
      records.push(record);
      running.set(record, run(record, input));
      if (performance.now() - reported < MS_BETWEEN_REPORTS) return;
      reported = performance.now();
      ctx.progress(`call ${id}: ${name} ${subject}`);
    },
    waitingLine: () => running.keys().next().value?.line,
    async close(): Promise<readonly CallRecord[]> {
      closing.abort();
      await Promise.all(running.values());
      return records;
    },
  };
}

const NOT_NESTED: ToolResult = {
  ok: false,
  error: { code: "denied", message: `A script cannot call ${NAME}. Write a function instead.` },
};

function answerFor(id: number, result: ToolResult): Answer {
  if (!result.ok) return { id, ok: false, json: JSON.stringify(result.error) };
  const json = JSON.stringify({ output: result.output, data: result.data });
  if (json.length <= MAX_ANSWER_CHARACTERS) return { id, ok: true, json };
  const message = "The call ran, but its result is too large for a script. Ask for less at a time.";
  return { id, ok: false, json: JSON.stringify({ code: "failed", message }) };
}

function startOf(whole: string): string {
  const start = keepStart(whole.replace(/\n.*/s, ""), 200);
  return start === whole ? whole : `${start}…`;
}

function notesOf(result: ToolResult & { ok: true }, { onlyReads }: CallRecord): string[] {
  const isCut = result.truncated || Object(result.data).truncated === true;
  // What a read gives may be a file's own text.
  const lines = onlyReads ? [] : result.output.slice(-4096).trimEnd().split("\n");
  return [
    ...(isCut ? ["the script got only a part of the result."] : []),
    ...(result.images ? ["a script cannot show images. Call the tool itself to see them."] : []),
    ...lines
      .slice(lines.findLastIndex((it) => !it.startsWith("note: ")) + 1)
      .map((it) => it.slice(6)),
  ];
}
