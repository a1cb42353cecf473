import { type Logger, startConsole } from "@yantra/server";
import { adminOptions } from "../admin-options.js";
import type { GlobalOptions } from "../global-options.js";
import { newToken, untilStopped } from "../serving.js";
import { print, printError, printJson, printNote, printWarning } from "../terminal.js";
import { loadWorkspace } from "../workspace.js";

/** A person reads this terminal, so it gets no line for each request. */
const logger: Logger = {
  info: () => {},
  warn: (_, message) => printWarning(message),
  error: (fields, message) => printError(`${message} ${Object(fields).error}`),
};

export async function openConsole(
  options: GlobalOptions & { readonly listen?: string },
): Promise<number> {
  const { workspace, config } = await loadWorkspace(options);
  const adminToken = process.env.YANTRA_ADMIN_TOKEN?.trim() || newToken();
  const server = await startConsole({
    ...adminOptions(options),
    ...{ workspace, config, adminToken, logger, listen: options.listen },
  });
  const stopped = untilStopped(server);
  const url = `${server.url}/#token=${encodeURIComponent(adminToken)}`;
  if (options.json) printJson({ url });
  else print(`Console at ${url}`);
  printNote(
    "Whoever has this address can approve calls. Until you press Ctrl-C, questions that nobody else can answer wait here.",
  );
  return stopped;
}
