import type { CorrectableMemoryStore, Drafts, Operator, OperatorStatus } from "@yantra/core";
import { processWarning } from "@yantra/core/internal";
import { type JournalOptions, openJournal } from "@yantra/journal";
import { diffByFile, tailLog } from "@yantra/journal/internal";
import { callsOf, catchUp } from "./calls.js";
import { eventsFrom } from "./events.js";
import { memoriesIn } from "./memories.js";
import { OperatorError } from "./operator-error.js";
import { watchProcesses } from "./processes.js";
import { reverse } from "./reversals.js";
import { listenIn } from "./sockets.js";

interface OperatorParts {
  /** The one that the workspace's supervisors have. */
  readonly folder: string;
  readonly journal: JournalOptions;
  readonly status: OperatorStatus;
  /** While it is open, a question that nobody else can answer waits for it. */
  readonly attends: boolean;
  openMemory(): Promise<CorrectableMemoryStore>;
  /** Called for each request about drafts, and not before. */
  openDrafts(): Promise<Drafts>;
}

const CHECK_EVERY_MS = 2000;

export async function createOperator(
  parts: OperatorParts,
): Promise<Operator & { close(): Promise<void> }> {
  const { folder, onWarning: warn = processWarning } = parts.journal;
  const leave = parts.attends ? await attend(parts.folder) : undefined;
  const journal = openJournal(parts.journal);
  const processes = watchProcesses(parts.folder, warn);
  const calls = callsOf(processes, journal, folder);
  const { close: closeMemory, ...memories } = memoriesIn(parts.openMemory);
  let isClosed = false;

  return {
    ...calls,
    ...memories,
    drafts: {
      list: async () => (await parts.openDrafts()).list(),
      diff: async (name, options) => (await parts.openDrafts()).diff(name, options),
      apply: async (name, options) => (await parts.openDrafts()).apply(name, options),
      discard: async (name, options) => (await parts.openDrafts()).discard(name, options),
    },
    status: async () => parts.status,
    async diff(options): ReturnType<Operator["diff"]> {
      await ("id" in options ? calls.call(options.id) : catchUp(journal));
      return diffByFile({ folder, warn }, options).catch((error) => {
        if (error.code === "not_found") return { text: "", files: [], notCovered: [] };
        throw error;
      });
    },
    undo: (options) => reverse(journal, "undo", options),
    redo: (options) => reverse(journal, "redo", options),
    async approvals(): ReturnType<Operator["approvals"]> {
      await processes.refresh();
      return processes.approvals();
    },
    async answer(id, answer): Promise<void> {
      if (await processes.order({ type: "answer", id, answer })) return;
      throw new OperatorError(
        "not_found",
        `No question with the id ${JSON.stringify(id)} is waiting. It may have been answered, or its time may be up.`,
      );
    },
    events: (signal) =>
      eventsFrom({
        processes,
        takeLogged: tailLog(folder),
        catchUp: () => catchUp(journal),
        isOpen: () => !isClosed && !signal?.aborted,
      }),
    async close(): Promise<void> {
      isClosed = true;
      processes.close();
      await Promise.all([leave?.(), journal.close(), closeMemory()]);
    },
  };
}

/** Lets processes know that questions will be seen, also after the folder has been deleted. Returns the way to leave. */
async function attend(folder: string): Promise<() => Promise<void>> {
  const listen = (): ReturnType<typeof listenIn> =>
    listenIn(folder, "operator", (socket) => socket.destroy());
  let listening = Promise.resolve(await listen());
  const check = setInterval(() => {
    listening = listening.then((known) => {
      if (known.isFindable()) return known;
      known.close();
      return listen().catch(() => known);
    });
  }, CHECK_EVERY_MS).unref();
  return async () => {
    clearInterval(check);
    (await listening).close();
  };
}
