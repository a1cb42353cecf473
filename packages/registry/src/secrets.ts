import type { Effect, ObservedCall, Tool, ToolResult } from "@yantra/core";
import { withoutSecrets } from "@yantra/core/internal";
import { ownerOf } from "./owners.js";

/** Takes a text, or JSON data. */
export type Mask = <T>(value: T) => T;

/** The secrets of the plugins whose tools are in a registry. */
export interface Secrets {
  /** For a tool that has been registered. */
  add(tool: Tool): void;
  /** The variables' names. */
  readonly names: ReadonlySet<string>;
  readonly mask: Mask;
  /** The call as observers get it. It follows `call`, which is filled in step by step. */
  observed<Call extends ObservedCall>(call: Call): Call;
}

/** A shorter value, such as `true`, would blot out ordinary words. */
const LEAST_SECRET = 6;

export function maskFor(values: Iterable<string | undefined>): Mask {
  // A value that was read from a file may end in a line break, which the plugin will drop.
  const secrets = [...values].map((it = "") => it.trim()).filter((it) => it.length >= LEAST_SECRET);
  return (value) => withoutSecrets(value, secrets);
}

export function createSecrets(): Secrets {
  const [names, values] = [new Set<string>(), new Set<string | undefined>()];
  let current: Mask = (value) => value;
  const mask: Mask = (value) => current(value);
  return {
    names,
    mask,
    add(tool): void {
      for (const [name, value] of ownerOf(tool)?.secrets ?? []) {
        names.add(name);
        values.add(value);
        current = maskFor(values);
      }
    },
    observed: (call) => (names.size === 0 ? call : maskedView(call, mask)),
  };
}

function maskedView<Call extends ObservedCall>(call: Call, mask: Mask): Call {
  return {
    ...call,
    get input(): unknown {
      return mask(call.input);
    },
    get effects(): readonly Effect[] {
      return maskEffects(call.effects, mask);
    },
    get decision(): ObservedCall["decision"] {
      return mask(call.decision);
    },
  };
}

/** Paths stay, since the journal finds files by them. */
export function maskEffects(effects: readonly Effect[], mask: Mask): Effect[] {
  return effects.map((effect) => ("path" in effect ? effect : mask(effect)));
}

export function maskResult(result: ToolResult, mask: Mask): ToolResult {
  if (!result.ok)
    return { ...result, error: { ...result.error, message: mask(result.error.message) } };
  const data = result.data !== undefined && { data: mask(result.data) };
  return { ...result, output: mask(result.output), ...data };
}
