import type { JournalEntry, OperatorEvent } from "@yantra/core";
import type { Report } from "./messages.js";
import type { Processes } from "./processes.js";

interface Sources {
  readonly processes: Processes;
  /** Gives what has been logged since its last call. */
  takeLogged(): JournalEntry[];
  /** Logs the calls of processes that were killed. */
  catchUp(): Promise<unknown>;
  isOpen(): boolean;
}

/** For new entries and new processes. Those that are known report by themselves. */
const POLL_MS = 25;
/** A reader that falls further behind than this has its events ended, and starts afresh. */
const MAX_WAITING_REPORTS = 50_000;
/** A process's last reports of a call may come after its entry has. */
const REMEMBERED_IDS = 50_000;

/** Merges the log's new entries with what the processes report. */
export async function* eventsFrom(sources: Sources): AsyncGenerator<OperatorEvent> {
  const { processes, takeLogged, catchUp, isOpen } = sources;
  const [reports, logged] = [[] as Report[], new Set<string>()];
  let [wake, isBehind] = [(): void => {}, false];

  function* newEntries(): Generator<OperatorEvent> {
    for (const call of takeLogged()) {
      if (logged.size >= 2 * REMEMBERED_IDS)
        for (const id of [...logged].slice(0, REMEMBERED_IDS)) logged.delete(id);
      logged.add(call.id);
      yield { type: "call", call };
    }
  }
  const isStale = (report: Report): boolean =>
    report.type !== "approvals" && logged.has(report.type === "call" ? report.call.id : report.id);

  await processes.refresh();
  const stopListening = processes.listen((report) => {
    isBehind ||= reports.push(report) > MAX_WAITING_REPORTS;
    if (isBehind) stopListening();
    wake();
  });
  try {
    yield { type: "ready", running: processes.running(), approvals: processes.approvals() };
    while (isOpen() && !isBehind) {
      processes.discover();
      const taken = reports.splice(0).filter((it) => !isStale(it));
      yield* taken.filter(({ type }) => type !== "gone");
      yield* newEntries();
      const unlogged = (): Report[] => taken.filter((it) => it.type === "gone" && !isStale(it));
      if (unlogged().length > 0) {
        await catchUp();
        yield* newEntries();
        yield* unlogged();
      }
      if (reports.length === 0)
        await new Promise<void>((resolve) => {
          const timer = setTimeout(resolve, POLL_MS);
          wake = () => resolve(clearTimeout(timer));
        });
    }
  } finally {
    stopListening();
  }
}
