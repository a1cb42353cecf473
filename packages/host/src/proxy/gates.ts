// The commands of a session share one proxy. Each connection is judged as a part of the call whose
// command made it, also after that call has ended.

import type { Socket } from "node:net";
import { type Effect, ToolError } from "@yantra/core";
import { denial, strictest } from "@yantra/core/internal";
import type { SandboxedChild } from "@yantra/sandbox/internal";
import type { Scope } from "../scope.js";

type NetEffect = Extract<Effect, { kind: "net" }>;

/** Throws `denied` unless the connection may be made. */
export type Permit = (effect: NetEffect) => Promise<void>;

/** Whose command it is. */
export type Owner = Pick<Scope, "decide" | "approve" | "progress" | "isOpen" | "obstacle">;

/** What one command has been refused. */
export interface Gate {
  takeRefusals(): string[];
}

export interface Gates {
  /** For a command that is about to start. `admit` it once it has, and `close` once it has ended. */
  open(scope: Owner): { gate: Gate; admit(child: SandboxedChild): void; close(): void };
  /** For a connection from inside the sandbox. */
  permitFor(socket: Socket): Permit;
}

interface Running {
  readonly scope: Owner;
  child?: SandboxedChild;
  /** For each origin, why the user refused it, or undefined if they agreed. */
  readonly answers: Map<string, Promise<string | undefined>>;
  readonly refusals: Set<string>;
}

const MAX_REFUSALS = 5;

export function createGates(): Gates {
  const running = new Set<Running>();
  return {
    open(scope) {
      const command: Running = { scope, answers: new Map(), refusals: new Set() };
      running.add(command);
      function takeRefusals(): string[] {
        const taken = [...command.refusals];
        command.refusals.clear();
        return taken;
      }
      return {
        gate: { takeRefusals },
        admit(child): void {
          command.child = child;
        },
        close: () => void running.delete(command),
      };
    },
    permitFor(socket): Permit {
      const all = [...running];
      const owner = all.length > 1 ? all.find(({ child }) => child?.hasMade(socket)) : undefined;
      // Where the sandbox cannot tell whose it is, it must pass as the connection of each.
      const suspects = owner ? [owner] : all;
      return async (effect) => {
        const reason = await objection(effect, suspects);
        if (reason === undefined) return;
        const refusal = `the sandbox refused a connection: ${reason}`;
        for (const { refusals, scope } of suspects) {
          if (refusals.size >= MAX_REFUSALS || refusals.has(refusal)) continue;
          refusals.add(refusal);
          // A package manager may try again in silence until the time is up.
          scope.obstacle ??= `The sandbox refused a connection: ${reason}`;
          scope.progress(`note: ${refusal}`);
        }
        throw new ToolError("denied", reason);
      };
    },
  };
}

async function objection(
  effect: NetEffect,
  suspects: readonly Running[],
): Promise<string | undefined> {
  const decision = strictest(
    await Promise.all(suspects.map(({ scope }) => scope.decide({ effect, unforeseen: true }))),
  );
  if (!decision) return "No command is running.";
  if (decision.verdict === "allow") return undefined;
  // A call that has ended has nobody to ask.
  const asker = suspects.findLast(({ scope }) => scope.isOpen());
  if (decision.verdict === "deny" || !asker) return denial(decision).message;
  const { origin } = new URL(effect.url);
  const answer =
    asker.answers.get(origin) ??
    asker.scope.approve(effect).then(
      () => undefined,
      ({ message }: Error) => message,
    );
  asker.answers.set(origin, answer);
  return answer;
}
