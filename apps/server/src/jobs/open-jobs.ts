import { HttpError } from "../http-error.js";

/** What a job holds while it is open: a runtime, with its processes and open files. */
export interface Closable {
  /** It has state that is worth keeping, so it is closed only to make room. */
  wantsToStay(): boolean;
  close(): Promise<void>;
}

/** Ends a hold. It must be called once. */
export type Release = () => void;

export interface OpenJobsOptions<Job> {
  readonly max: number;
  readonly idleMs: number;
  /** How long a job waits for room, before it is refused with a 429. */
  readonly patienceMs: number;
  /** `hold` is for work that outlasts its request, and keeps the job open until it is released. */
  open(id: string, hold: () => Release): Promise<Job>;
  onError(error: Error): void;
}

/** Opens each job at its first use, and keeps at most `max` open. One that is held is closed only by `close`. */
export interface OpenJobs<Job> {
  use(id: string): Promise<{ readonly job: Job; readonly release: Release }>;
  /** Those that are open or being opened. */
  all(): Promise<Job>[];
  close(id: string): Promise<void>;
  closeAll(): Promise<void>;
}

interface Entry<Job> {
  readonly job: Promise<Job>;
  readonly idle: NodeJS.Timeout;
  holds: number;
  lastUsed: number;
  closed?: Promise<void>;
}

export function createOpenJobs<Job extends Closable>(options: OpenJobsOptions<Job>): OpenJobs<Job> {
  const { max, idleMs, patienceMs, open, onError } = options;
  const entries = new Map<string, Entry<Job>>();
  /** The one that has waited longest comes first. */
  const waiting = new Set<{ readonly id: string; enter(entry: Entry<Job>): void }>();

  function hold(entry: Entry<Job>): Release {
    entry.holds++;
    return () => release(entry);
  }

  function release(entry: Entry<Job>): void {
    if (--entry.holds > 0 || entry.closed) return;
    entry.lastUsed = performance.now();
    entry.idle.refresh();
    admitWaiting();
  }

  function add(id: string): Entry<Job> {
    async function closeIfIdle(): Promise<void> {
      const job = await entry.job.catch(() => undefined);
      if (entry.holds > 0 || entry.closed) return;
      if (job?.wantsToStay()) entry.idle.refresh();
      else await close(id);
    }
    const entry: Entry<Job> = {
      job: Promise.resolve().then(() => open(id, () => hold(entry))),
      idle: setTimeout(closeIfIdle, idleMs).unref(),
      holds: 0,
      lastUsed: 0,
    };
    entries.set(id, entry);
    // The next request tries again.
    entry.job.catch(() => close(id));
    return entry;
  }

  async function close(id: string): Promise<void> {
    const entry = entries.get(id);
    if (!entry) return;
    clearTimeout(entry.idle);
    entry.closed ??= entry.job
      .then(
        (job) => job.close().catch(onError),
        () => {},
      )
      .then(() => {
        entries.delete(id);
        admitWaiting();
      });
    return entry.closed;
  }

  function admitWaiting(): void {
    for (const waiter of waiting) {
      const entry = entries.get(waiter.id) ?? (entries.size < max ? add(waiter.id) : undefined);
      if (!entry || entry.closed) continue;
      waiting.delete(waiter);
      entry.holds++;
      waiter.enter(entry);
    }
    if (waiting.size > 0) makeRoom(new Set([...waiting].map(({ id }) => id)).size);
  }

  function makeRoom(places: number): void {
    const all = [...entries];
    const coming = max - all.filter(([, entry]) => !entry.closed).length;
    const unused = all
      .filter(([, entry]) => entry.holds === 0 && !entry.closed)
      .sort(([, a], [, b]) => a.lastUsed - b.lastUsed);
    for (const [id] of unused.slice(0, Math.max(places - coming, 0))) void close(id);
  }

  function enter(id: string): Promise<Entry<Job>> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        waiting.delete(waiter);
        const message = `All ${max} open jobs are busy, and that is server.max_open_jobs. Try again, or raise the setting.`;
        reject(new HttpError(429, message));
      }, patienceMs);
      const waiter = {
        id,
        enter(entry: Entry<Job>): void {
          clearTimeout(timer);
          resolve(entry);
        },
      };
      waiting.add(waiter);
      admitWaiting();
    });
  }

  return {
    async use(id) {
      const entry = await enter(id);
      return { job: await entry.job, release: () => release(entry) };
    },
    all: () => [...entries.values()].flatMap(({ job, closed }) => (closed ? [] : job)),
    close,
    closeAll: async () => void (await Promise.all([...entries.keys()].map(close))),
  };
}
