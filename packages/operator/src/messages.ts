// What a process and an operator say to each other, a line of JSON each. Either passes over what it does
// not know, since the two may be of different releases.
import type { Socket } from "node:net";
import type { ApprovalAnswer, OperatorEvent } from "@yantra/core";

export type Order =
  /** Its reply comes after all that the process has to report. */
  | { readonly type: "report" }
  | { readonly type: "cancel"; readonly id: string }
  | { readonly type: "answer"; readonly id: string; readonly answer: ApprovalAnswer };

export type Request = Order & { readonly number: number };

/** `gone` is sent for each call that ends, once its entry is in the log. */
export type Report = Exclude<OperatorEvent, { type: "ready" }>;

export interface Reply {
  readonly type: "reply";
  readonly number: number;
  /** False where there is no such call or question any more. */
  readonly isDone: boolean;
}

/** A reader that falls this far behind is cut off. It gets a fresh report when it connects again. */
const MAX_WAITING_BYTES = 64 * 1024 * 1024;

export function send(socket: Socket, messages: readonly (Request | Report | Reply)[]): void {
  if (socket.writableLength > MAX_WAITING_BYTES) socket.destroy();
  else if (messages.length > 0)
    socket.write(messages.map((it) => `${JSON.stringify(it)}\n`).join(""));
}

/** Not by `readline`, which in newer versions of Node also ends a line at U+2028, where JSON does not. */
export function receive<T>(socket: Socket, onMessage: (message: T) => void): void {
  let unfinished = "";
  socket.setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    try {
      for (const line of lines) onMessage(JSON.parse(line));
    } catch {
      // The other end does not speak this protocol.
      socket.destroy();
    }
  });
}
