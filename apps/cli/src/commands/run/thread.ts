import { join } from "node:path";
import { draftsDir, workspaceStateDir } from "@yantra/config";
import type {
  AgentEvent,
  Conversation,
  Journal,
  JournalEntry,
  OpenAgentOptions,
  RunOptions,
  Runtime,
  UndoReport,
} from "@yantra/runtime";
import { type HintOptions, journalCommand } from "../../hints.js";
import { withDraftAdvice } from "../journal/draft-advice.js";
import { openTaskLog, type Task } from "./task-log.js";

export interface DoneTask {
  readonly title: string;
  /** Its calls, and what changed in the background while it ran. */
  readonly entries: readonly JournalEntry[];
}

/** A conversation with its agent, and with the journal's entries for each of its tasks. */
export interface Thread {
  readonly conversation: Conversation;
  readonly journal: Journal | undefined;
  /** A command for the user to paste, such as `undo ID`, that reaches this journal. */
  commandFor(...words: string[]): string;
  /** With no task, it takes up the one that was interrupted. */
  run(task: string, options: RunOptions): AsyncIterable<AgentEvent>;
  /** The newest first. */
  tasks(limit?: number): Promise<DoneTask[]>;
  /** Puts a note before the next message to the model, which may be after a resume. */
  tellModel(note: string): void;
  /** Ends its session too: background processes, the shell's state and approvals. */
  close(): Promise<void>;
}

const TITLE_LENGTH = 50;

export async function openThread(
  runtime: Runtime,
  workspace: string,
  hints: HintOptions,
  options: OpenAgentOptions,
): Promise<Thread> {
  const { registry } = runtime;
  const journal = runtime.journal && withDraftAdvice(runtime.journal, hints);
  const agent = await runtime.openAgent(options);
  const { conversation } = agent;
  const { id, sessionId } = conversation;
  // A draft keeps its own conversations.
  const stateFolder = runtime.draft
    ? join(draftsDir(workspace), runtime.draft.name)
    : workspaceStateDir(workspace);
  const log = openTaskLog(join(stateFolder, "conversations"), id);

  async function mark(type: "began" | "ended", title?: string): Promise<void> {
    const time = new Date().toISOString();
    log.add(type === "began" ? { type, time, sessionId, title } : { type, time });
    // A read closes the entry for what has changed in the background, so that none spans this mark.
    // A journal that cannot be read warns of that itself.
    await journal?.log({ limit: 1 }).catch(() => {});
  }

  return {
    conversation,
    journal,
    commandFor: (...words) => journalCommand(words, hints),
    async *run(task, runOptions): AsyncGenerator<AgentEvent> {
      const message = [...log.notes, task].filter((part) => part.trim()).join("\n\n");
      await mark("began", task.trim() ? titleOf(task) : undefined);
      for await (const event of agent.run(message, runOptions)) {
        if (event.type === "end") await mark("ended");
        yield event;
      }
    },
    async tasks(limit = log.tasks.length): Promise<DoneTask[]> {
      const tasks = log.tasks.slice(-limit);
      const from = tasks[0]?.spans[0]?.from;
      const all = from && journal ? await journal.log({ since: new Date(from) }) : [];
      return tasks
        .map((task) => ({ title: task.title, entries: all.filter((it) => isOf(task, it)) }))
        .reverse();
    },
    tellModel: (text) => log.add({ type: "note", text }),
    async close(): Promise<void> {
      await agent.close();
      await registry.closeSession(sessionId);
    },
  };
}

export const idsOf = (tasks: readonly DoneTask[]): string[] =>
  tasks.flatMap(({ entries }) => entries.map(({ id }) => id));

/** What an undo would take back, were nothing in its way. Undefined where that is nothing. */
export function standingChanges(
  { journal }: Thread,
  target: { readonly ids?: string[]; readonly sessionId?: string; readonly git?: boolean },
): Promise<UndoReport | undefined> | undefined {
  return journal?.undo({ ...target, dryRun: true, force: true }).catch(() => undefined);
}

const isOf = ({ spans }: Task, { sessionId, time }: JournalEntry): boolean =>
  spans.some(
    (span) =>
      span.sessionId === sessionId && span.from <= time && !(span.until && span.until <= time),
  );

function titleOf(task: string): string {
  const words = task.trim().replace(/\s+/g, " ");
  return words.length > TITLE_LENGTH ? `${words.slice(0, TITLE_LENGTH).toWellFormed()}…` : words;
}
