// Changes many files as one: under the undo lock, and written down first, so that a kill can be recovered from.
import { newCallId } from "@yantra/core/internal";
import { peek } from "@yantra/workspace";
import {
  applyChanges,
  type Change,
  createLooks,
  type Plan,
  type planChanges,
} from "@yantra/workspace/internal";
import { type JournalContext, neverCopied } from "../context.js";
import { JournalError } from "../journal-error.js";
import { hashFile } from "../store/content-hash.js";
import { type CallFacts, checkFormat, type StoredEntry } from "../store/format.js";
import { lockUndo, type Pending, writePending } from "../store/pending.js";
import { keepOneIn } from "../store/room.js";
import { createStore, type OpenStore, type Store } from "../store/store.js";
import { verifyContents } from "./refusals.js";

/** What one undo, redo, recovery or apply works with. */
export interface Job {
  readonly context: JournalContext;
  readonly store: Store;
  /** Keeps each file that it finds, if it is given a store. */
  lookFor(
    steps: readonly (readonly Change[])[],
    store?: OpenStore,
  ): Parameters<typeof planChanges>[2];
  locked<T>(work: () => Promise<T>): Promise<T>;
}

/** A plan whose contents have been checked, and that is written down as pending. */
interface Ready {
  readonly open: OpenStore;
  readonly plan: Plan;
  readonly sources: Awaited<ReturnType<typeof verifyContents>>;
  readonly pending: Pending;
}

export async function asJob<T>(
  context: JournalContext,
  work: (job: Job) => Promise<T>,
): Promise<T> {
  const { workspaceDir, folder, maxBytes, warn } = context;
  const store = createStore(folder, warn);
  const denies = neverCopied(context, context.denies);
  const looks = createLooks(workspaceDir, (path) => denies(path, false));
  return work({
    context,
    store,
    lookFor: (steps, open) =>
      looks(
        steps,
        open
          ? { keep: keepOneIn(folder, open, maxBytes), has: open.has }
          : { keep: async (file) => ({ hash: await hashFile(file) }), has: () => true },
      ),
    async locked(locked) {
      checkFormat(folder);
      const release = lockUndo(folder, warn);
      return locked().finally(release);
    },
  }).finally(store.close);
}

/** For an entry that the user asked for, and no policy saw. */
export function userCall(tool: string, input: unknown): CallFacts {
  const time = new Date().toISOString();
  return { id: newCallId(), time, sessionId: "user", tool, input, verdict: "allow", rule: "user" };
}

export async function makeReady(
  { folder }: JournalContext,
  open: OpenStore,
  plan: Plan,
  pending: Pending,
): Promise<Ready> {
  const sources = await verifyContents(plan, open);
  open.packs.flush();
  await writePending(folder, { ...pending, pid: process.pid });
  return { open, plan, sources, pending };
}

/** If somebody changes a file meanwhile, it takes back what it has done, and resolves to that path. */
export async function carryOut(
  { context, lookFor }: Job,
  { open, plan, sources, pending }: Ready,
  record: StoredEntry | undefined,
): Promise<string | undefined> {
  const { workspaceDir, folder, log, warn } = context;
  const started = performance.now();
  function contentOf(hash: string): AsyncIterable<Buffer> | { original: string } {
    const source = sources.get(hash);
    // The very file comes back, which needs no room on the disk.
    const isOriginal =
      source && open.links.pathsOf(hash).includes(source) && peek(source)?.nlink === 1;
    return isOriginal ? { original: source } : open.stream(hash);
  }
  try {
    const overtaken = await applyChanges(plan.changes, {
      workspaceDir,
      look: lookFor([plan.changes]),
      contentOf,
      warn,
    });
    if (record && overtaken === undefined)
      log.append({ ...record, durationMs: Math.round(performance.now() - started) });
    return overtaken;
  } catch (error) {
    await writePending(folder, { ...pending, pid: undefined }).catch(() => {});
    const advice =
      "Fix that, then finish with `yantra undo --continue`, or roll back with `yantra undo --abort`.";
    throw new Error(
      `The ${pending.entry.tool} stopped halfway: ${(error as Error).message} ${advice}`,
      { cause: error },
    );
  }
}

export function changedMeanwhile(tool: string, path: string): JournalError {
  return new JournalError(
    "conflict",
    `Nothing was changed, since another process changed ${JSON.stringify(path)} during the ${tool}. Try again when it is done.`,
    [path],
  );
}
