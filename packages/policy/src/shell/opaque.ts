import type { Decision } from "@yantra/core";
import { deny, quote } from "../decision.js";

/** Refuses something whose meaning is settled only when it runs. */
export function opaque(source: string, instead = "Write it out literally"): Decision {
  return deny(
    "shell.opaque",
    `What ${quote(source)} would do cannot be told before it runs, so it cannot be judged by ` +
      `tools.shell.allow and tools.shell.deny. ${instead}.`,
  );
}
