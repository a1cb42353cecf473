import type { Decision } from "@yantra/runtime";
import { EXIT, UsageError } from "../exit.js";
import type { GlobalOptions } from "../global-options.js";
import { readCallInput, readCalls } from "../read-input.js";
import { displayable, paint, print, printJson } from "../terminal.js";
import { withRuntime } from "../with-runtime.js";

const COLOURS = { allow: "green", ask: "yellow", deny: "red" } as const;

export function check(options: GlobalOptions, tool: string, args: string[]): Promise<number> {
  if (tool === "-" && args.length > 0)
    throw new UsageError("`check -` takes no further arguments.");

  return withRuntime(options, async ({ registry }) => {
    async function report(name: string, input: unknown): Promise<Decision> {
      const { verdict, rule, reason } = await registry.check(name, input, {
        sessionId: options.session,
      });
      if (options.json) printJson({ verdict, rule, reason });
      else print(`${paint(COLOURS[verdict], verdict)} (${rule}): ${displayable(reason)}`);
      return { verdict, rule, reason };
    }

    if (tool === "-") {
      for (const { name, input } of await readCalls("-")) await report(name, input);
      return EXIT.done;
    }
    const { verdict, rule } = await report(tool, await readCallInput(args));
    if (verdict === "allow") return EXIT.done;
    return rule === "unknown_tool" || rule === "invalid_input" ? EXIT.usage : EXIT.denied;
  });
}
