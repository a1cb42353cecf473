// All of the journal that a read does not need, and so is loaded by the first call that may change something.
import { setTimeout } from "node:timers/promises";
import type { WorkspaceView } from "@yantra/core";
import { createTrackedCheck } from "@yantra/workspace/internal";
import type { Denies, JournalContext } from "../context.js";
import { type CallFacts, checkFormat } from "../store/format.js";
import { createRunning } from "../store/running.js";
import { createStore } from "../store/store.js";
import { isSweepDue, sweep } from "../store/sweep.js";
import { noteTrouble } from "../store/usage.js";
import { type Background, createBackground } from "./background.js";
import { createBorrowedSnapshots } from "./borrowed-snapshots.js";
import { reasonFor } from "./caveats.js";
import { createCommands } from "./commands.js";
import { clearUpAfterUndo, logInterrupted } from "./interrupted.js";
import { createSnapshots } from "./snapshots.js";
import type { Subject } from "./spans.js";
import { recordSteps, type Steps } from "./steps.js";
import { createWatch, type Parts, type Watch } from "./watch.js";

/** None of its methods rejects. */
export interface Tracker {
  /** Logs what killed and background processes have changed, so that the log is in order. */
  catchUp(): Promise<void>;
  /** Takes the first snapshot a little at a time. It does not keep the process alive. */
  prepare(denies: Denies): void;
  watch(call: CallFacts, view: WorkspaceView): Watch;
  readonly background: Omit<Background, "close">;
  steps(subject: Subject): Steps;
  /** After an entry has been written: keeps the journal within its caps. */
  tidy(): Promise<void>;
  close(): Promise<void>;
}

export function createTracker(context: JournalContext): Tracker {
  const { folder, draft, warn } = context;
  const closing = new AbortController();
  const isTracked = createTrackedCheck();
  const store = createStore(folder, warn, closing.signal);
  const snapshots = draft?.lender
    ? createBorrowedSnapshots(context, draft.lender, isTracked, closing.signal)
    : createSnapshots(context, isTracked, closing.signal);
  const running = createRunning(folder, warn);
  const parts: Parts = {
    context,
    store,
    running,
    complain,
    commands: createCommands(context, store, snapshots, isTracked),
  };
  const background = createBackground(parts, tidy);
  let preparing: Promise<unknown> | undefined;
  let sweeping: Promise<void> | undefined;
  let isFirst = true;

  function complain(error: unknown): string {
    const reason = reasonFor(error, folder);
    if (closing.signal.aborted) return reason;
    warn(`The journal cannot record everything, since ${reason}.`);
    try {
      if ((error as Error).name !== "JournalError")
        noteTrouble(folder, `A recent call cannot be undone, since ${reason}.`);
    } catch {
      // `doctor` sees a full or unwritable folder for itself.
    }
    return reason;
  }

  function tidy(): Promise<void> {
    if (draft) return Promise.resolve();
    sweeping ??= store
      .open()
      .then((open) =>
        isSweepDue(folder, open, context) ? sweep(folder, context, warn) : undefined,
      )
      .catch(
        (error) =>
          void warn(
            `The journal cannot clear away old history, since ${reasonFor(error, folder)}.`,
          ),
      )
      .finally(() => {
        sweeping = undefined;
      });
    return sweeping;
  }

  async function prepare(denies: Denies): Promise<void> {
    while (!closing.signal.aborted) {
      // A failure is for the first command to report, which will meet it too.
      preparing = store.use((open) => snapshots.advance(open, denies)).catch(() => false);
      if (!(await preparing)) return;
      await setTimeout(1, undefined, { ref: false });
    }
  }

  return {
    async catchUp(): Promise<void> {
      try {
        checkFormat(folder);
        if (isFirst) clearUpAfterUndo(parts);
        isFirst = false;
        await logInterrupted(parts);
      } catch (error) {
        complain(error);
      }
      await background.settle();
    },
    prepare: (denies) => void prepare(denies),
    watch: (call, view) => createWatch(parts, call, view),
    background,
    steps: (subject) => recordSteps(parts, tidy, subject),
    tidy,
    async close(): Promise<void> {
      await background.close();
      closing.abort();
      await Promise.all([preparing, sweeping]);
      snapshots.close();
      store.close();
      running.close();
    },
  };
}
