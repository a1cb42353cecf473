// The settings tools.ask and tools.deny.
import type { Settings } from "@yantra/config";
import type { Registry, SecurityPolicy, Tool } from "@yantra/core";
import { processWarning } from "@yantra/core/internal";
import { nearest } from "@yantra/text";
import { matchesWildcard } from "@yantra/text/internal";
import type { Mounting } from "./extensions/mounting.js";

const entryFor = ({ name }: Tool, list: readonly string[]): string | undefined =>
  list.find((pattern) => matchesWildcard(name, pattern));

export const isDenied = (tool: Tool, { tools }: Settings): boolean =>
  entryFor(tool, tools.deny) !== undefined;

/** The view without the denied tools, also those that come later. */
export function withoutDenied(all: Registry, { tools }: Settings): Registry {
  return tools.deny.reduce(
    (view, pattern) =>
      view.subset(
        ({ name }) => !matchesWildcard(name, pattern),
        `it matches ${JSON.stringify(pattern)} in the setting tools.deny`,
      ),
    all,
  );
}

/**
 * It belongs after all other policies. An approval for the session goes by the first rule that asks, so
 * one that was given for the name alone then covers no call that another rule asks about.
 */
export function askByName({ tools }: Settings): SecurityPolicy[] {
  const checkExecution: SecurityPolicy["checkExecution"] = ({ tool, isFollowUp }) => {
    // A yes to the tool is no yes to a file or a host that another rule asks about.
    const entry = isFollowUp ? undefined : entryFor(tool, tools.ask);
    if (entry === undefined) return undefined;
    const reason = `The tool ${tool.name} matches ${JSON.stringify(entry)} in tools.ask.`;
    return { verdict: "ask", rule: "tools.ask", reason };
  };
  return tools.ask.length > 0 ? [{ checkExecution }] : [];
}

/**
 * A warning for each entry that matches no tool, since a slip leaves the tool that was meant unguarded. While
 * servers are still `mounting`, it returns none, and `warn` hears them afterwards.
 */
export function warnOfStrayEntries(
  all: Registry,
  settings: Settings,
  mounting: Mounting | undefined,
  warn: (message: string) => void = processWarning,
): string[] {
  if (!mounting) return strayEntries(all, settings);
  void mounting.done.then(() => {
    for (const warning of strayEntries(all, settings)) warn(warning);
  });
  return [];
}

function strayEntries(all: Registry, { tools }: Settings): string[] {
  const names: string[] = [];
  // A subset's test is shown the deferred tools too, which `tools()` leaves out.
  all.subset(({ name }) => names.push(name) > 0).tools();
  return (["ask", "deny"] as const).flatMap((list) =>
    [...new Set(tools[list])]
      .filter((pattern) => !names.some((name) => matchesWildcard(name, pattern)))
      .map((pattern) => {
        // People copy a name from their client, which has put a prefix before it.
        const near = names.find((it) => pattern.endsWith(`_${it}`)) ?? nearest(pattern, names);
        const hint = near ? `Did you mean "${near}"?` : "`yantra tools` lists their names.";
        return `${JSON.stringify(pattern)} in tools.${list} matches no tool. ${hint}`;
      }),
  );
}
