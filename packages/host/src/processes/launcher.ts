import { ToolError } from "@yantra/core";
import type { Backend, Child, Command, Environment, Sandbox } from "@yantra/sandbox";
import { createGate, type Gate } from "../proxy/gate.js";
import type { Scope } from "../scope.js";
import { commandEnvironment } from "./environment.js";
import type { Machine } from "./machine.js";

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

export function createLauncher(machine: Machine): Launcher {
  const { passEnv = [], sandbox: settings = {} } = machine.options;
  const { network = "filtered", readable = [], writable = [], allowUnixSockets = false } = settings;
  const gate: Gate = createGate();
  let opened: Promise<Sandbox> | undefined;
  let isClosed = false;

  async function open(backend: Backend, scope: Scope, env: Environment): Promise<Sandbox> {
    const { workspaceDir, stateDir, confinements } = scope;
    const { openSandbox } = await import("@yantra/sandbox");
    const privateHosts = confinements.flatMap((it) => it.privateHosts ?? []);
    return openSandbox(backend, {
      ...{
        workspaceDir,
        stateDir,
        confinements,
        env,
        network,
        readable,
        writable,
        allowUnixSockets,
      },
      spawn: (command, whole) => spawn(command, whole, workspaceDir),
      wire: async (loopback) =>
        (await import("../proxy/wire.js")).wire(loopback, { gate, machine, privateHosts }),
    });
  }

  async function sandboxFor(backend: Backend, scope: Scope, env: Environment): Promise<Sandbox> {
    const before = opened;
    const current = await before?.catch(() => undefined);
    if (current?.isAlive()) return current;
    if (isClosed) throw new ToolError("cancelled", "The session has ended.");
    if (opened === before || !opened) {
      opened = Promise.resolve(current?.close()).then(() => open(backend, scope, env));
    }
    return opened;
  }

  return {
    async start(scope, { command, outsideSandbox, isBackground, onOutput }): Promise<Launched> {
      const { path, args } = machine.shell();
      const wanted = { argv: [path, ...args, command], isBackground, onOutput };
      const env = commandEnvironment(process.env, passEnv);
      const backend = outsideSandbox ? undefined : await machine.backendToUse(scope.workspaceDir);
      const sandbox = backend && (await sandboxFor(backend, scope, env));
      scope.assertOpen();
      if (!sandbox) return { child: await spawn(wanted, env, scope.workspaceDir), notes: () => [] };

      gate.use(scope);
      return {
        child: await sandbox.start(wanted, env),
        notes(failure?: string): string[] {
          const refusals = gate.takeRefusals();
          const guess =
            failure !== undefined && refusals.length === 0 && sandbox.explain(command, failure);
          return [...refusals, ...sandbox.takeNotes(), ...(guess ? [guess] : [])];
        },
      };
    },
    async close(): Promise<void> {
      isClosed = true;
      await (await opened?.catch(() => undefined))?.close();
    },
  };
}

async function spawn(command: Command, env: Environment, cwd: string): Promise<Child> {
  return (await import("./spawn-plain.js")).spawnPlain(command, env, cwd);
}
