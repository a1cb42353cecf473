import { type CallEntry, type JournalEntry, type Operator, passesFilter } from "@yantra/core";
import type { Journal } from "@yantra/journal";
import { createSessionCounter, findEntry, undoneIds } from "@yantra/journal/internal";
import { OperatorError } from "./operator-error.js";
import type { Processes } from "./processes.js";

export const DEFAULT_LIMIT = 100;

/** The running calls and the log, as one list. `folder` is the journal's. */
export function callsOf(
  processes: Processes,
  journal: Journal,
  folder: string,
): Pick<Operator, "calls" | "call" | "cancel" | "sessions"> {
  const countSessions = createSessionCounter(folder);

  /** `entries` has the newest first. */
  function markUndone(entries: readonly JournalEntry[]): CallEntry[] {
    const mayBeUndone = (it: JournalEntry): boolean =>
      it.changed.length > 0 || Boolean(it.changedRepositories);
    const oldest = entries.findLast(mayBeUndone);
    const undone = oldest && undoneIds(folder, oldest.id);
    const isUndone = ({ id, parentId, changed }: JournalEntry): boolean =>
      [id, parentId].some((it) => undone?.has(changed.length > 0 ? `${it}` : `${it}:git`));
    return entries.map((it) => (mayBeUndone(it) && isUndone(it) ? { ...it, isUndone: true } : it));
  }

  async function call(id: string): Promise<CallEntry> {
    await processes.refresh();
    const running = processes.running().find((it) => it.id === id);
    if (running) return running;
    await catchUp(journal);
    const logged = findEntry(folder, id);
    const [entry] = markUndone(logged ? [logged] : []);
    if (entry) return entry;
    throw new OperatorError("not_found", `No call has the id ${JSON.stringify(id)}.`);
  }

  return {
    call,
    async calls({ before, limit = DEFAULT_LIMIT, outcome, ...filter } = {}): Promise<CallEntry[]> {
      await processes.refresh();
      const all = processes.running();
      const at = all.findIndex(({ id }) => id === before);
      const isInLog = before !== undefined && at < 0;
      const running = (isInLog ? [] : all.slice(at + 1))
        .filter((it) => passesFilter(it, { ...filter, outcome }))
        .slice(0, limit);
      const logged =
        outcome === "running"
          ? []
          : await journal.log({ ...filter, outcome, limit, before: isInLog ? before : undefined });
      const ended = new Set(logged.map(({ id }) => id));
      return [
        ...running.filter(({ id }) => !ended.has(id)).map(({ output: _, ...rest }) => rest),
        ...markUndone(logged.reverse()),
      ].slice(0, limit);
    },
    async cancel(id): Promise<void> {
      if (await processes.order({ type: "cancel", id })) return;
      await call(id);
      throw new OperatorError(
        "not_running",
        `The call ${id} has finished its work, so it was not stopped.`,
      );
    },
    async sessions(): ReturnType<Operator["sessions"]> {
      await Promise.all([processes.refresh(), catchUp(journal)]);
      const sessions = new Map((await countSessions()).map((it) => [it.id, { ...it, running: 0 }]));
      for (const { sessionId: id, time } of processes.running().reverse()) {
        const session = sessions.get(id) ?? {
          ...{ id, firstTime: time, lastTime: time },
          ...{ calls: 0, errors: 0, changing: 0, running: 0 },
        };
        if (time > session.lastTime) session.lastTime = time;
        session.running++;
        sessions.set(id, session);
      }
      return [...sessions.values()].sort((a, b) => Date.parse(b.lastTime) - Date.parse(a.lastTime));
    },
  };
}

/** Any reading of the log first adds the calls of processes that were killed. */
export const catchUp = (journal: Journal): Promise<unknown> => journal.log({ limit: 0 });
