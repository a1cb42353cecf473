import type { AgentEnd, AgentEvent } from "@yantra/runtime";
import { showControls } from "@yantra/text";
import { type HintOptions, resumeCommand, undoCommand } from "../../hints.js";
import { displayable, paint, print, printError, printWarning, showStatus } from "../../terminal.js";
import type { CallIds } from "./call-ids.js";
import { describeResult } from "./describe-result.js";
import { idsOf, standingChanges, type Thread } from "./thread.js";

const SETTING_FOR: Partial<Record<AgentEnd["outcome"], string>> = {
  max_turns: " The setting is runtime.max_turns, or the agent's max_turns.",
  timeout: " The settings are runtime.silence_timeout_secs and runtime.turn_timeout_secs.",
};
const MAX_FILES_SHOWN = 10;

interface ViewOptions {
  readonly options: HintOptions;
  readonly callIds: CallIds;
  readonly isConversation: boolean;
}

/** Shows one run's events: the answer on stdout, and all else on stderr. Give it one at a time. */
export function createView(
  thread: Thread,
  { options, callIds, isConversation }: ViewOptions,
): (event: AgentEvent) => Promise<void> {
  const { conversation } = thread;
  const { stderr, stdout } = process;
  const dim = (text: string): string => paint("dim", text, stderr);
  const pending: { name: string; input: unknown }[] = [];
  let isMidLine = false;

  function freshLine(): void {
    if (isMidLine) stderr.write("\n");
    else showStatus("");
    isMidLine = false;
  }
  function line(text: string): void {
    freshLine();
    stderr.write(`${text}\n`);
  }

  async function changedByTask(): Promise<string[]> {
    const ids = idsOf(await thread.tasks(1).catch(() => []));
    return (await standingChanges(thread, { ids }))?.files.map(({ path }) => path) ?? [];
  }

  async function finish(end: AgentEnd): Promise<void> {
    const { outcome, text, turns, usage } = end;
    freshLine();
    if (outcome === "cancelled") line("Stopped.");
    else if (outcome !== "answered") printError(text + (SETTING_FOR[outcome] ?? ""));
    // On one screen, it has just been streamed.
    else if (!(stdout.isTTY && stderr.isTTY)) print(stdout.isTTY ? displayable(text) : text);

    const count = (amount: number, noun: string): string =>
      `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
    line(
      dim(
        `\n${count(turns, "turn")}; ${count(usage.inputTokens, "token")} in, ${usage.outputTokens.toLocaleString("en")} out.`,
      ),
    );
    // Each list is of what the hint below it takes back.
    const changed = isConversation ? await changedByTask() : (end.changed ?? []);
    if (changed.length > 0) {
      const more =
        changed.length > MAX_FILES_SHOWN ? `, and ${changed.length - MAX_FILES_SHOWN} more` : "";
      // A run in a draft ends with a summary that names the files.
      if (isConversation || options.draft === undefined)
        line(oneLine(`Changed: ${changed.slice(0, MAX_FILES_SHOWN).join(", ")}${more}`));
      line(
        isConversation
          ? dim("/diff shows the changes, and /undo takes them back.")
          : `To undo: ${undoCommand(conversation.sessionId, options)}`,
      );
    }
    if (outcome !== "answered" && !isConversation)
      line(`To go on: ${resumeCommand(conversation.id, options)}`);
  }

  return async (event) => {
    switch (event.type) {
      case "start":
        return showStatus(`Asking ${event.model}…`);
      case "reasoning":
        return isMidLine ? undefined : showStatus("Thinking…");
      case "text":
        if (!isMidLine) showStatus("");
        stderr.write(displayable(event.text));
        isMidLine = !event.text.endsWith("\n");
        return;
      case "tool_call":
        freshLine();
        pending.push(event);
        return showStatus(`${pending[0]?.name}…`);
      case "tool_progress":
        return showStatus(event.message);
      case "tool_result": {
        const callId = callIds.take(event.id);
        line(await describeResult(event, pending.shift()?.input, { thread, callId }));
        return showStatus(pending[0] ? `${pending[0].name}…` : "Waiting for the model…");
      }
      case "retry":
        freshLine();
        return printWarning(
          `Asking again in ${(event.delayMs / 1000).toFixed(1)} s. ${event.message}`,
        );
      case "warning":
        freshLine();
        return printWarning(event.message);
      case "compaction":
        return line(dim(event.message));
      case "end":
        return finish(event);
    }
  };
}

const oneLine = (text: string): string => showControls(text, { oneLine: true });
