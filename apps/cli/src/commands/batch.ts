import type { ToolResult } from "@yantra/runtime";
import {
  type ListedCall,
  loadFormats,
  MAX_BATCH_CALLS,
  showControls,
} from "@yantra/runtime/internal";
import { EXIT, UsageError } from "../exit.js";
import type { FormatOption, GlobalOptions } from "../global-options.js";
import { fromSource, readCalls } from "../read-input.js";
import { displayable, indent, paint, print, printJson, printWarning } from "../terminal.js";
import { withRuntime } from "../with-runtime.js";

export function batch(options: GlobalOptions & FormatOption, source: string): Promise<number> {
  return withRuntime(options, async (registry) => {
    const { format } = options;
    if (format) {
      const { parseTurn } = await loadFormats();
      const turn = await fromSource(source, (text) => parseTurn(format, text));
      printJson(await turn(registry, { sessionId: options.session }));
      return EXIT.done;
    }
    const calls = await readCalls(source);
    if (calls.length > MAX_BATCH_CALLS) {
      throw new UsageError(
        `A batch is limited to 1,000 calls, and this one has ${calls.length}. None was run.`,
      );
    }
    if (calls.length === 0) printWarning("The batch holds no calls.");
    // All are queued at once, and each is shown as soon as those before it have been.
    const queued = calls.map((call) => ({
      call,
      answer: registry.execute(call.name, call.input, { sessionId: options.session }),
    }));
    const results: ToolResult[] = [];
    for (const { call, answer } of queued) {
      results.push(await answer);
      if (!options.json) print(describe(call, await answer));
    }
    if (options.json) printJson(results.map((result, at) => ({ id: calls[at]?.id, ...result })));
    else print(paint("dim", tally(results)));
    return EXIT.done;
  });
}

function describe({ name, input }: ListedCall, result: ToolResult): string {
  const mark = result.ok ? paint("green", "✓") : paint("red", "✗");
  const heading = [mark, paint("bold", brief(name)), ...describeInput(input)].join(" ");
  const body = result.ok
    ? displayable(result.output)
    : `${paint("red", `${result.error.code}:`)} ${displayable(result.error.message)}`;
  return `${heading}\n${indent(body.trimEnd(), 2)}\n\n`;
}

function describeInput(input: unknown): string[] {
  if (typeof input !== "object" || input === null) return input ? [brief(input)] : [];
  return Object.entries(input)
    .slice(0, 8)
    .map(([key, value]) => `${paint("dim", `${brief(key)}=`)}${brief(value)}`);
}

function brief(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "[…]" : "{…}";
  const whole = String(value);
  const text = whole.length > 60 ? `${whole.slice(0, 59).toWellFormed()}…` : whole;
  return showControls(/^[^\s"]+$/.test(text) ? text : JSON.stringify(text), { oneLine: true });
}

function tally(results: readonly ToolResult[]): string {
  const counts = new Map<string, number>();
  for (const result of results) {
    const outcome = result.ok ? "ok" : result.error.code;
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  const parts = [...counts].map(([outcome, count]) => `${count} ${outcome}`);
  return [`${results.length} ${results.length === 1 ? "call" : "calls"}`, parts.join(", ")]
    .filter(Boolean)
    .join(": ");
}
