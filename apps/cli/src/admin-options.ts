import { fileURLToPath } from "node:url";
import type { ConsoleOptions } from "@yantra/server";
import { configSources, type GlobalOptions } from "./global-options.js";

/** What the command adds to the operator's routes: the page, and `doctor`. */
export function adminOptions(options: GlobalOptions): Pick<ConsoleOptions, "pageDir" | "diagnose"> {
  const { workspace, agent } = options;
  return {
    pageDir: fileURLToPath(new URL("console", import.meta.url)),
    diagnose: async () =>
      (await import("./commands/doctor/diagnose.js")).diagnose({
        ...configSources(options),
        workspace,
        agent,
      }),
  };
}
