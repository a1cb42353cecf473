import {
  type Config,
  type CorrectableMemoryStore,
  openWorkspaceMemory,
  type Settings,
} from "@yantra/runtime";
import { exit } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { onStopSignal } from "../../stop-signals.js";
import { printWarning } from "../../terminal.js";
import { loadWorkspace } from "../../workspace.js";

/** Runs a command's work on the workspace's store. No policy applies: this is the user acting. */
export async function withStore(
  options: GlobalOptions,
  work: (store: CorrectableMemoryStore, settings: Settings["memory"]) => Promise<number>,
  onStop?: (code: number) => void,
): Promise<number> {
  const { workspace, config } = await loadWorkspace(options);
  return usingStore(config, workspace, (store) => work(store, config.settings.memory), onStop);
}

export async function usingStore<T>(
  config: Config,
  workspace: string,
  work: (store: CorrectableMemoryStore) => Promise<T>,
  // Most changes are a transaction each, so there is nothing to wait for.
  onStop: (code: number) => void = exit,
): Promise<T> {
  const store = await openWorkspaceMemory({ workspace, config, onWarning: printWarning });
  onStopSignal(onStop);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}
