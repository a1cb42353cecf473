import { createInterface } from "node:readline";
import type { Conversation } from "@yantra/runtime";
import { EXIT } from "../../exit.js";
import { paint, printNote } from "../../terminal.js";
import { type HintOptions, resumeCommand } from "./hints.js";

/** Takes tasks from the terminal, until Ctrl-D or Ctrl-C at the prompt. */
export async function converse(
  conversation: Conversation,
  options: HintOptions,
  perform: (task: string) => Promise<unknown>,
): Promise<number> {
  const history: string[] = [];
  printNote("Type a task. Ctrl-C stops a turn, and Ctrl-D leaves.");
  for (;;) {
    if (conversation.isInterrupted())
      printNote("The last task is unfinished. Enter alone takes it up.");
    const task = await readTask(history);
    if (typeof task === "number") {
      const hint =
        conversation.messages.length > 0
          ? `\nTo go on: ${resumeCommand(conversation.id, options)}`
          : "";
      printNote(hint);
      return task;
    }
    if (task.trim() || conversation.isInterrupted()) await perform(task);
  }
}

/** What was typed, or the exit code. It lets go of the terminal each time, since approvals need it. */
function readTask(history: string[]): Promise<string | number> {
  const prompt = `${paint("bold", ">", process.stderr)} `;
  process.stderr.write("\n");
  const input = createInterface({ input: process.stdin, output: process.stderr, prompt, history });
  const lines: string[] = [];
  let pause: NodeJS.Timeout | undefined;
  let code: number = EXIT.done;
  input.prompt();
  input.on("line", (line) => {
    lines.push(line);
    clearTimeout(pause);
    // Lines that come at once were pasted, and are one task, with what is typed up to the next Enter.
    pause = setTimeout(() => input.line === "" && input.close(), 30);
  });
  input.on("SIGINT", () => {
    const isEmpty = input.line === "" && lines.length === 0;
    lines.length = 0;
    if (isEmpty) {
      code = EXIT.interrupted;
      input.close();
    } else {
      input.write(null, { ctrl: true, name: "e" });
      input.write(null, { ctrl: true, name: "u" });
    }
  });
  return new Promise((resolve) =>
    input.on("close", () => resolve(lines.length > 0 ? lines.join("\n") : code)),
  );
}
