import type {
  CallObserver,
  ObservedCall,
  ObservedWrite,
  ResolvedPath,
  WorkspaceView,
} from "@yantra/core";
import type { Host } from "@yantra/host";
import type { Judgement } from "./grant.js";
import { messageOf } from "./results.js";

/** Tells the observers of a call's write, before it and after it. */
export async function observeWrite<T>(
  observers: readonly CallObserver[],
  call: ObservedCall,
  write: ObservedWrite,
  work: () => Promise<T>,
): Promise<T> {
  for (const observer of observers) await observer.beforeWrite?.(call, write);
  try {
    return await work();
  } finally {
    for (const observer of observers)
      await contain("An observer", () => observer.afterWrite?.(call, write));
  }
}

export function workspaceView(
  host: Host,
  workspaceDir: string,
  { ask }: Judgement["grant"],
  quietSince: WorkspaceView["quietSince"],
): WorkspaceView {
  return {
    quietSince,
    ignoreRules: () => host.ignoreRules(workspaceDir),
    async denies(path: string, isFolder: boolean): Promise<boolean> {
      const resolvePath = (other: string): ResolvedPath =>
        other === path
          ? { named: path, real: path, isFolder }
          : host.resolvePath(workspaceDir, other);
      return (await ask([{ kind: "read", path }], resolvePath)).verdict === "deny";
    },
  };
}

/** A listener's fault must not change a call's answer, nor pass unseen. */
export async function contain(who: string, listen: () => unknown): Promise<void> {
  try {
    await listen();
  } catch (error) {
    process.emitWarning(`${who} failed: ${messageOf(error)}`, "YantraWarning");
  }
}
