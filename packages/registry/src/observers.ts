import type {
  CallObserver,
  Decision,
  Effect,
  ObservedCall,
  ObservedWrite,
  ResolvedPath,
  Tool,
  ToolResult,
  WorkspaceView,
} from "@yantra/core";
import { processWarning } from "@yantra/core/internal";
import type { Host } from "@yantra/host";
import { consult } from "./consult.js";
import { type Authority, pathsForPolicy } from "./grant.js";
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
  ask: (
    effects: readonly Effect[],
    resolvePath: (path: string) => ResolvedPath,
  ) => Promise<Decision>,
): WorkspaceView {
  return {
    ignoreRules: () => host.ignoreRules(workspaceDir),
    async denies(path: string, isFolder: boolean): Promise<boolean> {
      const own = host.ownPath?.(path) ?? path;
      const resolvePath = (other: string): ResolvedPath =>
        other === own
          ? { named: path, real: path, isFolder }
          : host.resolvePath(workspaceDir, other);
      return (await ask([{ kind: "read", path: own }], resolvePath)).verdict === "deny";
    },
  };
}

/** The workspace as observers would see it for a call of `tool`, before any call has been made. */
export function viewBeforeCalls(
  tool: Tool,
  input: unknown,
  { workspaceDir, host, policies }: Authority,
): WorkspaceView & { judge(effect: Effect): Promise<Decision> } {
  const ask: Parameters<typeof workspaceView>[2] = (effects, resolvePath) =>
    consult(policies, {
      tool,
      input,
      effects,
      sessionId: "default",
      isFollowUp: true,
      shell: host.shell,
      ...pathsForPolicy(host, workspaceDir, resolvePath),
    });
  return {
    ...workspaceView(host, workspaceDir, ask),
    judge: (effect) => ask([effect], (path) => host.resolvePath(workspaceDir, path)),
  };
}

/** Undefined at once where the observer has nothing to say, which costs a read no turn of the event loop. */
export function notesOf(
  observer: CallObserver,
  call: ObservedCall,
  result: ToolResult,
): Promise<readonly string[]> | undefined {
  try {
    const asked = observer.notes?.(call, result);
    return (
      asked &&
      Promise.resolve(asked).catch((error) => {
        warnOf("An observer", error);
        return [];
      })
    );
  } catch (error) {
    return void warnOf("An observer", error);
  }
}

function warnOf(who: string, error: unknown): void {
  processWarning(`${who} failed: ${messageOf(error)}`);
}

/** A listener's fault must not change a call's answer, nor pass unseen. */
export async function contain(who: string, listen: () => unknown): Promise<void> {
  try {
    await listen();
  } catch (error) {
    warnOf(who, error);
  }
}
