import { denial, type Effect, ToolError } from "@yantra/core";
import type { Scope } from "../scope.js";

type NetEffect = Extract<Effect, { kind: "net" }>;

/** The host rules, for the connections of one session's commands. */
export interface Gate {
  /** Names the call that started the latest command. Its policy judges, even after it has ended. */
  use(scope: Scope): void;
  /** Throws `denied` unless the connection may be made. */
  permit(effect: NetEffect): Promise<void>;
  takeRefusals(): string[];
}

const MAX_REFUSALS = 5;

export function createGate(): Gate {
  let latest: Scope | undefined;
  /** For each origin, what the user has answered during the latest command. */
  let answers = new Map<string, Promise<string | undefined>>();
  const refusals = new Set<string>();

  async function objection(effect: NetEffect): Promise<string | undefined> {
    const scope = latest;
    if (!scope) return "No command is running.";
    const decision = await scope.decide({ effect, unforeseen: true });
    if (decision.verdict === "allow") return undefined;
    if (decision.verdict === "deny" || !scope.isOpen()) return denial(decision).message;
    const { origin } = new URL(effect.url);
    const answer =
      answers.get(origin) ??
      scope.approve(effect).then(
        () => undefined,
        ({ message }: Error) => message,
      );
    answers.set(origin, answer);
    return answer;
  }

  return {
    use(scope: Scope): void {
      [latest, answers] = [scope, new Map()];
    },
    async permit(effect: NetEffect): Promise<void> {
      const reason = await objection(effect);
      if (reason === undefined) return;
      if (refusals.size < MAX_REFUSALS) refusals.add(`the sandbox refused a connection: ${reason}`);
      throw new ToolError("denied", reason);
    },
    takeRefusals(): string[] {
      const taken = [...refusals];
      refusals.clear();
      return taken;
    },
  };
}
