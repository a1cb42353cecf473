import type { Journal, JournalEntry, JournalOptions } from "./journal.js";
import { createRecorder } from "./record/recorder.js";
import { settingFrom } from "./setting.js";

/** Touches no file until it is used. Several processes may share one folder. */
export function openJournal(options: JournalOptions): Journal {
  const setting = settingFrom(options);
  const { folder, log, maxBytes } = setting;
  const recorder = createRecorder(setting, options.secrets ?? []);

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
    diff: async (wanted = {}) => (await loading(import("./diff.js"))).diffOf(setting, wanted),
    undo: async (wanted = {}) =>
      (await loading(import("./undo/reverse.js"))).reverse(setting, "undo", wanted),
    redo: async (wanted = {}) =>
      (await loading(import("./undo/reverse.js"))).reverse(setting, "redo", wanted),
    recover: async (how, { force = false } = {}) =>
      (await import("./undo/recover.js")).recover(setting, how, force),
    usage: async () => (await loading(import("./store/usage.js"))).usageOf(folder, maxBytes),
    close: () => recorder.close().finally(log.close),
  };
}
