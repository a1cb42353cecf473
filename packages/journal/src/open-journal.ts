import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { pathBelow, processWarning } from "@yantra/core/internal";
import { realOf } from "@yantra/workspace";
import type { DraftFiles, JournalContext } from "./context.js";
import type { Journal, JournalEntry, JournalOptions } from "./journal.js";
import { createRecorder } from "./record/recorder.js";
import { createLogWriter } from "./store/log-writer.js";

const DEFAULT_MAX_BYTES = 10 * 2 ** 30;

/** Touches no file until it is used. Several processes may share one folder. */
export function openJournal(options: JournalOptions): Journal {
  return journalOf(settingOf(options), options.secrets);
}

/** For the runtime, which opens drafts. `lender` describes the workspace's own journal. */
export function openJournalOfDraft(
  options: JournalOptions,
  { lender, ...files }: DraftFiles & { readonly lender?: JournalOptions },
): Journal {
  const maxBytes = Math.max(options.maxBytes ?? 0, DEFAULT_MAX_BYTES);
  const draft = { lender: lender && settingOf(lender), ...files };
  return journalOf({ ...settingOf(options), maxBytes, draft }, options.secrets);
}

export function settingOf(options: JournalOptions): JournalContext {
  const { maxBytes = DEFAULT_MAX_BYTES, maxAgeDays = 30, regenerable = [] } = options;
  // The second only throws, with the system's reason.
  const workspaceDir = realOf(options.workspace) ?? realpathSync.native(options.workspace);
  const folder = resolve(options.folder);
  const warned = new Set<string>();
  function warn(message: string): void {
    if (warned.size > 20 || warned.has(message)) return;
    warned.add(message);
    (options.onWarning ?? processWarning)(message);
  }
  const log = createLogWriter(folder);
  const denies: JournalContext["denies"] = async (path, isFolder) =>
    options.denies?.(`${pathBelow(workspaceDir, path)}${isFolder ? "/" : ""}`) ?? false;
  return {
    workspaceDir,
    folder,
    log,
    maxBytes,
    maxAgeDays,
    regenerable,
    denies,
    warn,
  };
}

function journalOf(context: JournalContext, secrets: readonly string[] = []): Journal {
  const { folder, log, maxBytes } = context;
  const recorder = createRecorder(context, secrets);

  /** Brings the log up to date before that part reads it. */
  async function loading<T>(part: Promise<T>): Promise<T> {
    log.flush();
    return (await Promise.all([part, recorder.catchUp()]))[0];
  }

  return {
    observer: recorder.observer,
    prepare: recorder.prepare,
    recordProgram: recorder.recordProgram,
    log: async (filter = {}) => (await loading(import("./read-log.js"))).readLog(folder, filter),
    async *follow(filter = {}, signal = undefined): AsyncGenerator<JournalEntry> {
      yield* (await loading(import("./read-log.js"))).followLog(folder, filter, signal);
    },
    diff: async (wanted = {}) => (await loading(import("./diff.js"))).diffOf(context, wanted),
    undo: async (wanted = {}) =>
      (await loading(import("./undo/reverse.js"))).reverse(context, "undo", wanted),
    redo: async (wanted = {}) =>
      (await loading(import("./undo/reverse.js"))).reverse(context, "redo", wanted),
    recover: async (how, { force = false } = {}) =>
      (await import("./undo/recover.js")).recover(context, how, force),
    usage: async () => (await loading(import("./store/usage.js"))).usageOf(folder, maxBytes),
    close: () => recorder.close().finally(log.close),
  };
}
