import { once } from "node:events";
import { openSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { ReadStream } from "node:tty";
import type { ApprovalAnswer, ApprovalRequest, Approver } from "@yantra/runtime";
import { displayable, indent, paint, paintDiff, withScreen } from "./terminal.js";

/** Asks on the terminal, one question at a time. It reads /dev/tty, since stdin may hold the calls. */
export function terminalApprover(dropsTypeAhead: boolean): Approver {
  return async (request) => {
    // Lets the result of the call before this one reach the screen first.
    await setImmediate();
    return withScreen(() => ask(request, dropsTypeAhead ? readFreshLine : readNextLine));
  };
}

async function ask(
  { tool, decision, preview, isRepeatable, signal }: ApprovalRequest,
  read: (prompt: string, signal: AbortSignal) => Promise<string>,
): Promise<ApprovalAnswer> {
  signal.throwIfAborted();
  const heading = paint("yellow", `${tool.name} needs approval.`, process.stderr);
  const session = isRepeatable ? "[s] for this session, " : "";
  const shown = indent(paintDiff(preview, process.stderr), 2);
  process.stderr.write(`\r\x1b[K${heading} ${displayable(decision.reason)}\n${shown}\n`);
  const typed = read(`Allow? [y] once, ${session}[N] no, or say why not: `, signal);
  const line = (
    await typed.catch((error) => {
      if (signal.reason?.name === "AnsweredElsewhere")
        process.stderr.write("\r\x1b[KAnswered in the console, or with `yantra approvals`.\n");
      throw error;
    })
  ).trim();
  if (/^(y|yes|once)$/i.test(line)) return { answer: "once" };
  if (/^(s|session)$/i.test(line)) return { answer: isRepeatable ? "session" : "no" };
  // The first word of "no need for that" is part of the reason.
  return { answer: "no", reason: line.replace(/^(n\s|no?([,.:;]|$))\s*/i, "") };
}

async function readNextLine(prompt: string, signal: AbortSignal): Promise<string> {
  const keys = new ReadStream(openSync("/dev/tty", "r"));
  process.stderr.write(prompt);
  try {
    const [line] = await Promise.race([
      once(keys, "data", { signal }),
      once(keys, "end", { signal }),
    ]);
    return String(line ?? "");
  } finally {
    keys.destroy();
  }
}

async function readFreshLine(prompt: string, signal: AbortSignal): Promise<string> {
  const { askAfresh } = await import("./keyboard/line-editor.js");
  const line = await askAfresh(prompt, signal);
  // Ctrl-C stops more than this call. A real signal would come only after the next call had started.
  if (line === "interrupted" && !signal.aborted) process.emit("SIGINT", "SIGINT");
  signal.throwIfAborted();
  return typeof line === "string" ? "" : line.text;
}
