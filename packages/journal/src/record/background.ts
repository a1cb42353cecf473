// While a background process runs, whatever changes between the calls becomes an entry of its own. Nobody can
// tell who wrote a file, so these entries may hold the user's work too.
import { newCallId } from "@yantra/core";
import pLimit from "p-limit";
import type { Denies } from "../setting.js";
import type { CallFacts } from "../store/format.js";
import { endOfLog } from "../store/log-reader.js";
import { readPending } from "../store/pending.js";
import { type RunningRecord, readRunning } from "../store/running.js";
import { noCover, type Report } from "./caveats.js";
import type { Start, Watched } from "./commands.js";
import { entryOf } from "./entry.js";
import type { Parts } from "./watch.js";

export interface Background {
  /** Before a call starts a process. Call `release` once that has ended, or has failed to start. */
  watch(
    call: CallFacts,
    denies: Denies,
    mayCommit: boolean,
  ): Promise<{ readonly report: Report; release(): void }>;
  /** Logs what has changed so far, unless a call is under way whose work it could be. */
  settle(): Promise<void>;
  /** Waits for the entry of each process that has just ended. */
  afterEnds(): Promise<unknown> | undefined;
  /** What has been destroyed in the background since this session last asked, as notes for a result. */
  takeNotes(sessionId: string): string[];
  close(): Promise<void>;
}

interface Job {
  readonly call: CallFacts;
  readonly denies: Denies;
  /** It can change the repository. */
  readonly mayCommit: boolean;
  hasEnded?: boolean;
}

/** The time from one look to the next. It lasts until the entry that it becomes. */
interface Span {
  readonly call: CallFacts;
  readonly watched: Watched & { readonly record: RunningRecord };
  readonly start: Start;
  /** Whose processes ran in it. */
  readonly sessions: ReadonlySet<string>;
}

/** The wait doubles while each look finds something, so that a busy log file does not flood the journal. */
const WAIT_MS = { least: 1000, most: 120_000 };
/** Without a change feed a look is a scan, and should take little of the machine. */
const WAIT_PER_LOOK = 20;

/** `tidy` is called after each entry. */
export function createBackground(
  { setting, running, commands, complain }: Parts,
  tidy: () => Promise<void>,
): Background {
  const { folder, log } = setting;
  const inTurn = pLimit(1);
  const untold = new Map<string, Set<string>>();
  let jobs: Job[] = [];
  let span: Span | undefined;
  let timer: NodeJS.Timeout | undefined;
  let waitMs = WAIT_MS.least;

  /** It starts at the very snapshot at which the one before ends, so that no change falls between the two. */
  async function openSpan(
    live: readonly Job[],
    before: Span | undefined,
  ): Promise<Span | undefined> {
    const latest = live.at(-1);
    if (!latest) return undefined;
    const command = live
      .map(({ call }) => Object(call.input).command ?? call.tool)
      .join(", ")
      .slice(0, 1000);
    const call = {
      ...latest.call,
      id: newCallId(),
      parentId: undefined,
      time: new Date().toISOString(),
      tool: "background",
      input: { command },
      isBackground: true,
    };
    const position = endOfLog(folder);
    const record = running.begin(call, position);
    // The entry of the one before is written after this position, and is no news.
    const watched = {
      id: call.id,
      children: new Set(before && [before.call.id]),
      position,
      record,
      denies: latest.denies,
      isBackground: true,
      mayCommit: live.some((job) => job.mayCommit),
    };
    const sessions = new Set(live.map((job) => job.call.sessionId));
    try {
      return { call, watched, sessions, start: await commands.begin(watched, before?.start) };
    } catch (error) {
      record.remove();
      throw error;
    }
  }

  /** Resolves to whether there was anything to log. */
  async function closeSpan(
    { call, watched, start, sessions }: Span,
    next: Span | undefined,
  ): Promise<boolean> {
    try {
      const found: Report = await commands
        .end(watched, start, next?.start)
        .catch((error) => noCover(complain(error)));
      if (!found.changes?.length && !found.repositories?.length && !found.destroyed) return false;
      for (const session of found.notes?.length ? sessions : [])
        untold.set(session, new Set([...(untold.get(session) ?? []), ...(found.notes ?? [])]));
      const inDoubt = sessions.size > 1 ? found.changes?.map(({ path }) => path) : found.inDoubt;
      log.append(
        entryOf(
          call,
          { outcome: "ok", durationMs: Date.now() - Date.parse(call.time) },
          { ...found, inDoubt },
        ),
      );
      return true;
    } finally {
      watched.record.remove();
    }
  }

  const isQuiet = (): boolean =>
    readRunning(folder, span?.call.id).every((it) => it.call.isBackground || !it.isAlive()) &&
    !readPending(folder);

  async function look(isLast: boolean): Promise<boolean> {
    if (span && !isLast && !isQuiet()) return false;
    const [before, live] = [span, jobs.filter((job) => !isLast && !job.hasEnded)];
    span = await openSpan(live, before);
    const hasLogged = before !== undefined && (await closeSpan(before, span));
    jobs = live;
    if (hasLogged) await tidy();
    return hasLogged;
  }
  const settle = (isLast = false): Promise<boolean> =>
    inTurn(look, isLast).catch((error) => {
      complain(error);
      return false;
    });

  function poll(): void {
    clearTimeout(timer);
    if (jobs.length === 0) return;
    timer = setTimeout(async () => {
      const began = performance.now();
      const wanted = (await settle()) ? waitMs * 2 : Math.max(waitMs / 2, WAIT_MS.least);
      waitMs = Math.min(
        Math.max(wanted, (performance.now() - began) * WAIT_PER_LOOK),
        WAIT_MS.most,
      );
      poll();
    }, waitMs).unref();
  }

  return {
    async watch(call, denies, mayCommit) {
      const job: Job = { call, denies, mayCommit };
      const report = await inTurn(async (): Promise<Report> => {
        jobs.push(job);
        await look(false);
        return {};
      }).catch((error) => noCover(complain(error)));
      waitMs = WAIT_MS.least;
      poll();
      return {
        report,
        release(): void {
          job.hasEnded = true;
          waitMs = WAIT_MS.least;
          settle().then(poll);
        },
      };
    },
    settle: async () => void (jobs.length > 0 && (await settle())),
    afterEnds: () => (jobs.some((job) => job.hasEnded) ? settle() : undefined),
    takeNotes(sessionId): string[] {
      const notes = [...(untold.get(sessionId) ?? [])];
      untold.delete(sessionId);
      return notes.map((note) => `something was destroyed while a background process ran: ${note}`);
    },
    async close(): Promise<void> {
      await settle(true);
      clearTimeout(timer);
    },
  };
}
