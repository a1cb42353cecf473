import { newCallId } from "@yantra/core";
import {
  applyChanges,
  backwards,
  type Change,
  createLooks,
  type Plan,
  peek,
  planChanges,
  removeLeftovers,
} from "@yantra/workspace";
import type { UndoOptions, UndoReport } from "../journal.js";
import { JournalError } from "../journal-error.js";
import { entryOf } from "../record/entry.js";
import { neverCopied, type Setting } from "../setting.js";
import { hashFile } from "../store/content-hash.js";
import { checkFormat, type StoredEntry } from "../store/format.js";
import { newestFirst } from "../store/log-reader.js";
import {
  clearPending,
  lockUndo,
  type Pending,
  readPending,
  refuseIfInterrupted,
  writePending,
} from "../store/pending.js";
import { keepOneIn } from "../store/room.js";
import { createStore, type OpenStore, type Store } from "../store/store.js";
import { type Selected, select, whole } from "./history.js";
import { planReversal, reportOf } from "./plan-reversal.js";
import { refuseIfInConflict, refuseIfUnsafe, verifyContents } from "./refusals.js";

/** What one undo, redo or recovery works with. */
interface Job {
  readonly setting: Setting;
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

async function asJob(
  setting: Setting,
  work: (job: Job) => Promise<UndoReport>,
): Promise<UndoReport> {
  const { workspaceDir, folder, maxBytes, warn } = setting;
  const store = createStore(folder, warn);
  const denies = neverCopied(setting, setting.denies);
  const looks = createLooks(workspaceDir, (path) => denies(path, false));
  return work({
    setting,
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

/** An undo takes back calls, and a redo takes back undos. Each is itself an entry. */
export function reverse(
  setting: Setting,
  tool: "undo" | "redo",
  options: UndoOptions,
): Promise<UndoReport> {
  const { folder } = setting;
  const { id, sessionId, force = false, git = false, dryRun, confirm } = options;
  return asJob(setting, async (job) => {
    function choose(): Selected[] {
      refuseIfInterrupted(folder);
      const chosen = select(folder, tool, options);
      if (!force) refuseIfUnsafe(chosen, git);
      return chosen;
    }

    let shown: Selected[] | undefined;
    if (dryRun || confirm) {
      const preview = await job.locked(async () => {
        const entries = choose();
        shown = entries;
        return job.store.use(async (open) => {
          const reversal = await planReversal(setting, open, entries, {
            force,
            lookFor: job.lookFor,
          });
          await verifyContents(reversal.plan, open);
          return reportOf(entries, reversal);
        });
      });
      if (dryRun || !(await confirm?.(preview))) return preview;
    }

    return job.locked(async () => {
      refuseIfInterrupted(folder);
      const entries = shown ?? choose();
      const input = { id, sessionId, force: force || undefined, git: git || undefined };
      const call = {
        id: newCallId(),
        time: new Date().toISOString(),
        sessionId: "user",
        tool,
        input,
        verdict: "allow",
        rule: "user",
      } as const;
      // Planned anew, since a question may have taken a while.
      const { ready, report } = await job.store
        .use(async (open) => {
          const reversal = await planReversal(setting, open, entries, {
            force,
            lookFor: (steps) => job.lookFor(steps, open),
          });
          const { plan, changes, repositories } = reversal;
          const ignored = [...new Set(entries.flatMap((it) => it.ignored ?? []))];
          const entry = {
            ...entryOf(call, { outcome: "ok", durationMs: 0 }, { changes, repositories, ignored }),
            reverses: entries.flatMap((it) => it.parts),
          };
          const pending = { entry, changes: repositories.length > 0 ? plan.changes : undefined };
          return {
            ready: await makeReady(setting, open, plan, pending),
            report: reportOf(entries, reversal),
          };
        })
        .catch((error) => {
          clearPending(folder);
          throw error;
        });
      const overtaken = await carryOut(job, ready, ready.pending.entry);
      clearPending(folder);
      if (overtaken !== undefined) throw changedMeanwhile(tool, overtaken);
      return { id: call.id, ...report };
    });
  });
}

export function recover(
  setting: Setting,
  how: "finish" | "roll_back",
  force: boolean,
): Promise<UndoReport> {
  const { workspaceDir, folder } = setting;
  return asJob(setting, (job) =>
    job.locked(async () => {
      const pending = readPending(folder);
      if (!pending) throw new JournalError("not_found", "No undo or redo was interrupted.");
      const { entry } = pending;
      const all = [...newestFirst(folder)].filter(
        ({ id }) => id === entry.id || entry.reverses?.some((part) => part.startsWith(id)),
      );
      if (all.some(({ id }) => id === entry.id)) {
        clearPending(folder);
        throw new JournalError(
          "not_found",
          `The ${entry.tool} had been finished. It is ${entry.id} in the log.`,
        );
      }

      const isFinish = how === "finish";
      const meant = pending.changes ?? entry.changes ?? [];
      const steps = [isFinish ? meant : backwards(meant)];
      removeLeftovers(workspaceDir, meant);
      const ready = await job.store.use(async (open) => {
        const plan = await planChanges(workspaceDir, steps, job.lookFor(steps, open));
        // Stopped between two steps, a path is empty or a folder still lacks its mode.
        const between = new Set(
          plan.changes
            .filter(
              ({ before, after }) =>
                !before || (before.kind === "folder" && after?.kind !== "file"),
            )
            .map(({ path }) => path),
        );
        const settled = { ...plan, conflicts: plan.conflicts.filter((path) => !between.has(path)) };
        refuseIfInConflict(settled, force);
        return makeReady(setting, open, settled, pending);
      });
      const overtaken = await carryOut(job, ready, isFinish ? entry : undefined);
      if (overtaken !== undefined) throw changedMeanwhile(entry.tool, overtaken);
      clearPending(folder);
      const { plan } = ready;
      const reversal = { plan, changes: plan.changes, repositories: [], overridden: [], lost: [] };
      return {
        id: isFinish ? entry.id : undefined,
        ...reportOf(isFinish ? all.map(whole) : [], reversal),
      };
    }),
  );
}

async function makeReady(
  { folder }: Setting,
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
async function carryOut(
  { setting, lookFor }: Job,
  { open, plan, sources, pending }: Ready,
  record: StoredEntry | undefined,
): Promise<string | undefined> {
  const { workspaceDir, folder, log, warn } = setting;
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

function changedMeanwhile(tool: string, path: string): JournalError {
  return new JournalError(
    "conflict",
    `Nothing was changed, since another process changed ${JSON.stringify(path)} during the ${tool}. Try again when it is done.`,
    [path],
  );
}
