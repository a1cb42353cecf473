import { type Logger, startServer } from "@yantra/server";
import { adminOptions } from "../admin-options.js";
import { draftOptions } from "../draft-options.js";
import type { GlobalOptions } from "../global-options.js";
import { limitHeapGrowth } from "../limit-heap-growth.js";
import { shieldFromPlugins } from "../plugin-shield.js";
import { newToken, untilStopped } from "../serving.js";
import { print, printJson, printNote, printWarning } from "../terminal.js";
import { loadWorkspace } from "../workspace.js";

export async function serve(
  options: GlobalOptions & { readonly listen?: string },
): Promise<number> {
  const { workspace, config } = await loadWorkspace(options);
  const given = process.env.YANTRA_TOKEN?.trim();
  const token = given || newToken();
  let logger: Logger | undefined;
  const warn = (message: string): void =>
    logger ? logger.warn({}, message) : printWarning(message);
  if (config.settings.plugins.length > 0) shieldFromPlugins(warn);

  const server = await startServer({
    workspace,
    config,
    token,
    adminToken: process.env.YANTRA_ADMIN_TOKEN?.trim() || undefined,
    ...adminOptions(options),
    ...draftOptions(options),
    agent: options.agent,
    listen: options.listen,
    sessionId: options.session,
    mountsInBackground: true,
  });
  logger = server.logger;
  limitHeapGrowth({ servesMany: true });
  process.removeAllListeners("warning").on("warning", ({ message }) => warn(message));
  const stopped = untilStopped(server);
  if (!given) printNote(`YANTRA_TOKEN is not set. For this run, the token is ${token}`);
  if (options.json) printJson({ url: server.url });
  else print(`Listening on ${server.url}`);
  return stopped;
}
