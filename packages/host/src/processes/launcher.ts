import { ToolError } from "@yantra/core";
import {
  type Child,
  type Command,
  commandEnvironment,
  type Environment,
  startCommand,
} from "@yantra/process";
import type { Backend, SandboxedChild } from "@yantra/sandbox";
import type { WorkspaceIndex } from "@yantra/workspace";
import { assertWorkspace } from "../assert-workspace.js";
import type { Scope } from "../scope.js";
import type { Machine } from "./machine.js";
import type { SessionSandbox } from "./session-sandbox.js";

interface Launch extends Omit<Command, "argv"> {
  readonly command: string;
  readonly outsideSandbox: boolean;
}

export interface Launched {
  readonly child: Child;
  /** What the sandbox has refused or undone. Pass the output of a command that failed. */
  notes(failure?: string): string[];
}

/** Starts one session's commands, in its sandbox where there is one. */
export interface Launcher {
  start(scope: Scope, launch: Launch): Promise<Launched>;
  close(): Promise<void>;
}

export function createLauncher(machine: Machine, index: WorkspaceIndex): Launcher {
  let opened: Promise<SessionSandbox> | undefined;
  let isClosed = false;
  const current = (): Promise<SessionSandbox | undefined> | undefined =>
    opened?.catch(() => undefined);

  /** Runs `use` on the session's sandbox, which it opens if there is none or that one has died. */
  async function withSandbox<T>(
    backend: Backend,
    scope: Scope,
    env: Environment,
    use: (sandbox: SessionSandbox) => Promise<T>,
  ): Promise<T> {
    const before = opened;
    const old = await current();
    if (old?.isAlive()) return use(old);
    const { inStartingTurn, openSessionSandbox } = await import("./session-sandbox.js");
    return inStartingTurn(scope, async () => {
      if (isClosed) throw new ToolError("cancelled", "The session has ended.");
      if (opened === before || !opened) {
        opened = Promise.resolve(old?.close()).then(() =>
          openSessionSandbox(backend, scope, { machine, index, env }),
        );
      }
      return use(await opened);
    });
  }

  return {
    async start(scope, { command, outsideSandbox, isBackground, onOutput }): Promise<Launched> {
      const { workspaceDir } = scope;
      assertWorkspace(workspaceDir);
      const { path, args } = machine.shell();
      const wanted = { argv: [path, ...args, command], isBackground, onOutput };
      const env = commandEnvironment(process.env, machine.options.passEnv ?? []);
      const backend = outsideSandbox ? undefined : await machine.backendToUse(workspaceDir);
      scope.assertOpen();
      if (!backend)
        return {
          child: markingChanges(scope, await startCommand(wanted, env, workspaceDir)),
          notes: () => [],
        };

      return withSandbox(backend, scope, env, async (sandbox) => {
        const { child, gate } = await sandbox.start(scope, wanted, env);
        return {
          child: markingChanges(scope, child),
          notes(failure?: string): string[] {
            const refusals = gate.takeRefusals();
            const guess =
              failure !== undefined && refusals.length === 0 && sandbox.explain(command, failure);
            return [...refusals, ...sandbox.takeNotes(), ...(guess ? [guess] : [])];
          },
        };
      });
    },
    async close(): Promise<void> {
      isClosed = true;
      await (await current())?.close();
    },
  };
}

/** The call is not quiet while its command runs. */
function markingChanges(
  scope: Scope,
  child: Child & Partial<Pick<SandboxedChild, "quietSince">>,
): Child {
  scope.quietSince = Number.POSITIVE_INFINITY;
  const ended = child.ended.finally(() => {
    scope.quietSince = child.quietSince?.() ?? performance.now();
  });
  return { ...child, ended };
}
