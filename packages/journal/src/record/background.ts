// While a background process runs, whatever changes between the calls becomes an entry of its own.
import pLimit from "p-limit";
import type { Denies } from "../context.js";
import { type CallFacts, isStep } from "../store/format.js";
import { noCover, type Report } from "./caveats.js";
import { closeSpan, isBusy, openSpan, type Span } from "./spans.js";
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

/** With the sessions whose processes ran in it. */
type JobsSpan = Span & { readonly sessions: ReadonlySet<string> };

/** The wait doubles while each look finds something, so that a busy log file does not flood the journal. */
const WAIT_MS = { least: 1000, most: 120_000 };
/** Without a change feed a look is a scan, and should take little of the machine. */
const WAIT_PER_LOOK = 20;

/** `tidy` is called after each entry. */
export function createBackground(parts: Parts, tidy: () => Promise<void>): Background {
  const { complain } = parts;
  const inTurn = pLimit(1);
  const untold = new Map<string, Set<string>>();
  let jobs: Job[] = [];
  let span: JobsSpan | undefined;
  let timer: NodeJS.Timeout | undefined;
  let waitMs = WAIT_MS.least;

  async function open(live: readonly Job[], before?: Span): Promise<JobsSpan | undefined> {
    const latest = live.at(-1);
    if (!latest) return undefined;
    const command = live
      .map(({ call }) => Object(call.input).command ?? call.tool)
      .join(", ")
      .slice(0, 1000);
    const subject = {
      call: { ...latest.call, tool: "background", input: { command } },
      denies: latest.denies,
      mayCommit: live.some((job) => job.mayCommit),
    };
    const sessions = new Set(live.map((job) => job.call.sessionId));
    return { ...(await openSpan(parts, subject, before)), sessions };
  }

  /** Resolves to whether there was anything to log. */
  async function close(before: JobsSpan, next: Span | undefined): Promise<boolean> {
    const found = await closeSpan(parts, before, next, before.sessions.size > 1);
    for (const session of found.notes?.length ? before.sessions : [])
      untold.set(session, new Set([...(untold.get(session) ?? []), ...(found.notes ?? [])]));
    return found.isLogged;
  }

  async function look(isLast: boolean): Promise<boolean> {
    if (span && !isLast && isBusy(parts, span, (it) => !it.isBackground || isStep(it)))
      return false;
    const [before, live] = [span, jobs.filter((job) => !isLast && !job.hasEnded)];
    span = await open(live, before);
    const hasLogged = before !== undefined && (await close(before, span));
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
