import { fstatSync } from "node:fs";
import type { AgentEnd } from "@yantra/runtime";
import { decodeText } from "@yantra/text";
import { EXIT, UsageError } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { readSource } from "../../read-input.js";
import { printJson, printNote, withScreen } from "../../terminal.js";
import { withRuntime } from "../../with-runtime.js";
import { summariseDraft } from "../draft/summary.js";
import { trackCallIds } from "./call-ids.js";
import { openThread, type Thread } from "./thread.js";
import { createView } from "./view.js";

export interface RunFlags {
  readonly model?: string;
  readonly resume?: string | true;
}

const EXIT_FOR: Partial<Record<AgentEnd["outcome"], number>> = {
  answered: EXIT.done,
  cancelled: EXIT.interrupted,
};

export async function run(
  options: GlobalOptions & RunFlags,
  words: readonly string[],
): Promise<number> {
  // In `--resume "now the docs"`, what follows the flag is the task.
  const isTask =
    typeof options.resume === "string" && !/^run-\S*$|^[0-9a-f]{6,}$/.test(options.resume);
  const resume = isTask || options.resume;
  const given = [...(isTask ? [options.resume] : []), ...words].join(" ");
  let current: { readonly abort: AbortController; readonly ended: Promise<unknown> } | undefined;
  let isConversation = false;
  const [callIds, ending] = [trackCallIds(), new AbortController()];

  async function perform(thread: Thread, task: string, signal: AbortSignal): Promise<number> {
    const view = createView(thread, { options, callIds, isConversation });
    const showing = new Set<Promise<unknown>>();
    let code: number = EXIT.failed;
    for await (const event of thread.run(task, { signal, withData: !options.json })) {
      if (options.json) printJson(event);
      else {
        // Not awaited, so that each event takes its place before a later call's question.
        const shown = withScreen(() => view(event));
        showing.add(shown);
        shown.then(
          () => showing.delete(shown),
          () => {},
        );
      }
      if (event.type === "end") code = EXIT_FOR[event.outcome] ?? EXIT.failed;
    }
    await Promise.all(showing);
    return code;
  }

  function stoppably<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const abort = new AbortController();
    const ended = work(abort.signal).finally(() => {
      current = undefined;
    });
    current = { abort, ended };
    return ended;
  }

  /** In a conversation, Ctrl-C stops only the task, unless that is being stopped already. */
  function takesInterrupt(): boolean {
    if (!isConversation || current?.abort.signal.aborted !== false) return false;
    current.abort.abort();
    return true;
  }

  async function windUp(): Promise<void> {
    ending.abort();
    current?.abort.abort();
    await current?.ended.catch(() => {});
  }

  return withRuntime(
    options,
    async (runtime, place) => {
      const open = (resumed?: string | boolean): Promise<Thread> =>
        openThread(runtime, place.workspace, options, {
          model: options.model,
          resume: resumed,
          sessionId: options.session,
        });
      const summarise = (): Promise<void> => summariseDraft(place, options);
      const thread = await open(resume);
      const task = [given, await readPiped()].filter((part) => part.trim()).join("\n\n");
      isConversation = task === "" && process.stdin.isTTY && process.stderr.isTTY;
      if (isConversation) {
        const { converse } = await import("./converse.js");
        const parts = { options, openNew: () => open(), perform, stoppably, ending: ending.signal };
        return converse(thread, parts).finally(summarise);
      }
      if (task === "" && !thread.conversation.isInterrupted()) {
        const finished = resume ? "That conversation has its answer. " : "";
        throw new UsageError(
          `${finished}Give a task, as in: yantra run "Make the tests pass". Without one, a terminal is needed.`,
        );
      }
      return stoppably((signal) => perform(thread, task, signal).finally(summarise));
    },
    { takesInterrupt, windUp, dropsTypeAhead: true, observers: [callIds.observer] },
  );
}

async function readPiped(): Promise<string> {
  if (fstatSync(0).isCharacterDevice()) return "";
  const reminder = setTimeout(
    printNote,
    3000,
    "Waiting for stdin to end, since it joins the task. To give none, add < /dev/null.",
  );
  const text = await decodeText(await readSource("-").finally(() => clearTimeout(reminder)));
  if (text === undefined) throw new UsageError("stdin is not text, so it cannot join the task.");
  return text.trimEnd();
}
