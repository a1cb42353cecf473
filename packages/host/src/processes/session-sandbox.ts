import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import type { Command, Environment } from "@yantra/process/internal";
import {
  type Backend,
  openSandbox,
  type Profile,
  type Restriction,
  type Sandbox,
  type SandboxedChild,
} from "@yantra/sandbox/internal";
import { expandHome, isWithin, realOf } from "@yantra/workspace";
import { openIndex, ownPath, pathInView, type WorkspaceIndex } from "@yantra/workspace/internal";
import pLimit from "p-limit";
import { connectNetwork } from "../proxy/connect-network.js";
import { createGates, type Gate, type Owner } from "../proxy/gates.js";
import type { Scope } from "../scope.js";
import type { Machine } from "./machine.js";
import { findRestrictions } from "./restrictions.js";

/** Whoever starts a command: a call, or the user. */
export type Starter = Owner & Pick<Scope, "quietSince" | "assertOpen">;

interface Parts extends Pick<Profile, "env" | "homeDir" | "isAttended"> {
  readonly machine: Machine;
  readonly index: WorkspaceIndex;
}

/** One session's sandbox, under its policy. */
export interface SessionSandbox extends Omit<Sandbox, "start"> {
  start(
    scope: Starter,
    command: Command,
    env: Environment,
  ): Promise<{ child: SandboxedChild; gate: Gate }>;
}

/** A start is several processes' worth of work. If all went at once, none would be ready until the last was. */
const starts = pLimit(Math.min(availableParallelism(), 8));

/** Runs `start` in its turn, unless the call has ended by then. */
export async function inStartingTurn<T>(scope: Scope, start: () => Promise<T>): Promise<T> {
  const turn = new Promise<() => void>((begin) => starts(() => new Promise<void>(begin)));
  try {
    await scope.unlessClosed(turn);
    return await start();
  } finally {
    void turn.then((leave) => leave());
  }
}

export async function openSessionSandbox(
  backend: Backend,
  {
    workspaceDir,
    stateDir,
    confinements,
  }: Pick<Scope, "workspaceDir" | "stateDir" | "confinements">,
  { machine, index, ...rest }: Parts,
): Promise<SessionSandbox> {
  const {
    network = "filtered",
    readable = [],
    writable = [],
    allowUnixSockets = false,
  } = machine.options.sandbox ?? {};
  const absolute = (path: string): string =>
    pathInView(workspaceDir, resolve(ownPath(workspaceDir), ownPath(expandHome(path))));
  const asked = (key: "readable" | "readOnly" | "hidden"): string[] =>
    confinements.flatMap((it) => it[key] ?? []).map(absolute);
  const profile: Profile = {
    workspaceDir,
    stateDir,
    readable: [...asked("readable"), ...readable.map(absolute)],
    writable: writable.map(absolute),
    readOnly: asked("readOnly"),
    hidden: asked("hidden"),
    protectedNames: confinements.flatMap((it) => it.protectedNames ?? []),
    network,
    allowUnixSockets,
    ...rest,
  };
  const gates = createGates();
  const privateHosts = confinements.flatMap((it) => it.privateHosts ?? []);
  const sandbox = await openSandbox(backend, profile, (loopback) =>
    connectNetwork(loopback, { gates, machine, privateHosts }),
  );
  // The path rules also hold in the folders that the policy opens besides the workspace.
  const others = asked("readable")
    .map((path) => realOf(path) ?? path)
    .filter((path) => !isWithin(workspaceDir, path))
    .map((path) => openIndex(path, machine.warn));
  async function restrictionsSince(quietSince: number): Promise<Restriction[]> {
    const finding = [index, ...others].map((it) => findRestrictions(confinements, it, quietSince));
    return (await Promise.all(finding)).flat();
  }

  return {
    ...sandbox,
    async start(scope, command, commandEnv) {
      const { quietSince } = scope;
      const restrictions = await restrictionsSince(quietSince);
      scope.assertOpen();
      const { gate, admit, close } = gates.open(scope);
      try {
        const child = await sandbox.start(command, {
          env: commandEnv,
          restrictions,
          findRestrictions: () => restrictionsSince(performance.now()),
          quietSince,
        });
        admit(child);
        child.ended.then(close, close);
        return { child, gate };
      } catch (error) {
        close();
        throw error;
      }
    },
    close(): Promise<void> {
      for (const other of others) other.close();
      return sandbox.close();
    },
  };
}
