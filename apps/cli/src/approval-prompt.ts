import { once } from "node:events";
import { closeSync, constants, openSync, readSync } from "node:fs";
import { ReadStream } from "node:tty";
import type { ApprovalRequest, Approver } from "@yantra/runtime";
import { displayable, indent, paint, paintDiff } from "./terminal.js";

/** Asks on the terminal, one question at a time. It reads /dev/tty, since stdin may hold the calls. */
export function terminalApprover(dropsTypeAhead: boolean): Approver {
  let turn: Promise<unknown> = Promise.resolve();
  return (request) => {
    const answer = turn.then(() => ask(request, dropsTypeAhead));
    turn = answer.catch(() => {});
    return answer;
  };
}

async function ask(
  { tool, decision, preview, isRepeatable, signal }: ApprovalRequest,
  dropsTypeAhead: boolean,
): Promise<boolean | "session"> {
  signal.throwIfAborted();
  const keys = new ReadStream(openSync("/dev/tty", "r"));
  if (dropsTypeAhead) dropWaitingInput(keys);
  const heading = paint("yellow", `${tool.name} needs approval.`, process.stderr);
  const choices = isRepeatable ? "[y] once, [s] for this session, [N] no" : "[y] once, [N] no";
  const shown = indent(paintDiff(preview, process.stderr), 2);
  process.stderr.write(
    `\r\x1b[K${heading} ${displayable(decision.reason)}\n${shown}\nAllow? ${choices}: `,
  );
  try {
    const [line] = await Promise.race([
      once(keys, "data", { signal }),
      once(keys, "end", { signal }),
    ]);
    const word = String(line ?? "")
      .trim()
      .toLowerCase();
    return /^(y|yes|once)$/.test(word) || (isRepeatable && /^(s|session)$/.test(word) && "session");
  } finally {
    keys.destroy();
  }
}

function dropWaitingInput(keys: ReadStream): void {
  const terminal = openSync("/dev/tty", constants.O_RDONLY | constants.O_NONBLOCK);
  // Raw, so that half a line can be read too.
  keys.setRawMode(true);
  try {
    while (readSync(terminal, Buffer.alloc(4096)) > 0);
  } catch {
    // There is no more.
  } finally {
    keys.setRawMode(false);
    closeSync(terminal);
  }
}
