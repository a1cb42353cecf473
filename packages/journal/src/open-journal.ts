import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { processWarning } from "@yantra/workspace";
import type { Journal, JournalEntry, JournalOptions } from "./journal.js";
import { createRecorder } from "./record/recorder.js";
import { createLogWriter } from "./store/log-writer.js";

/** Touches no file until it is used. Several processes may share one folder. */
export function openJournal(options: JournalOptions): Journal {
  const { secrets = [], maxBytes = 2 ** 30, maxAgeDays = 30 } = options;
  const [workspaceDir, folder] = [realpathSync.native(options.workspace), resolve(options.folder)];
  const warned = new Set<string>();
  function warn(message: string): void {
    if (warned.size > 20 || warned.has(message)) return;
    warned.add(message);
    (options.onWarning ?? processWarning)(message);
  }
  const log = createLogWriter(folder);
  const recorder = createRecorder(log, secrets, {
    workspaceDir,
    folder,
    maxBytes,
    maxAgeDays,
    warn,
  });
  const context = { workspaceDir, folder, log, denies: options.denies, warn };

  async function readLog(): Promise<typeof import("./read-log.js")> {
    log.flush();
    return import("./read-log.js");
  }

  return {
    observer: recorder.observer,
    log: async (filter = {}) => (await readLog()).readLog(folder, filter),
    async *follow(filter = {}, signal = undefined): AsyncGenerator<JournalEntry> {
      yield* (await readLog()).followLog(folder, filter, signal);
    },
    diff: async (target = {}) => (await import("./diff.js")).diffOf(folder, target),
    undo: async (wanted = {}) =>
      (await import("./undo/reverse.js")).reverse(context, "undo", wanted),
    redo: async (wanted = {}) =>
      (await import("./undo/reverse.js")).reverse(context, "redo", wanted),
    recover: async (how, { force = false } = {}) =>
      (await import("./undo/reverse.js")).recover(context, how, force),
    async usage() {
      const bytes = await (await import("./store/sweep.js")).bytesInUse(folder);
      const isInterrupted = (await import("./undo/pending.js")).readPending(folder) !== undefined;
      return { bytes, maxBytes, isInterrupted };
    },
    close: () => recorder.close().finally(log.close),
  };
}
