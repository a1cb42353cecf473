import { configFrom } from "@yantra/config";
import type { OperatorOptions } from "@yantra/runtime/operator";
import { createAddressCheck, parseListen } from "./addresses.js";
import { type AdminOptions, openAdmin } from "./admin/open-admin.js";
import { createApp } from "./app.js";
import { listenWith } from "./listen.js";
import { createLogger } from "./logger.js";
import type { Server, ServerOptions } from "./start-server.js";

export interface ConsoleOptions
  extends AdminOptions,
    Pick<OperatorOptions, "workspace" | "config" | "stateDir">,
    Pick<ServerOptions, "logger"> {
  /** `HOST:PORT`. Default: any free port on 127.0.0.1. */
  readonly listen?: string;
}

/** A server with the operator's routes, and no tools. Rejects with a ConfigError for bad settings. */
export async function startConsole(options: ConsoleOptions): Promise<Server> {
  const {
    workspace,
    stateDir,
    pageDir,
    listen = "127.0.0.1:0",
    logger: log = createLogger(),
  } = options;
  const config = configFrom(options.config ?? {}, workspace);
  const checkAddress = createAddressCheck(parseListen(listen).host, config.settings.server);
  const onWarning = (message: string): void => log.warn({}, message);
  const admin = await openAdmin(options, { workspace, config, stateDir, onWarning });
  let closed: Promise<void> | undefined;
  try {
    const app = createApp({
      checkAddress,
      log,
      admin,
      pageDir,
      isDraining: () => closed !== undefined,
    });
    const { url, close } = await listenWith(app, listen, onWarning);
    return {
      url,
      logger: log,
      close(): Promise<void> {
        closed ??= admin.close().then(() => close());
        return closed;
      },
    };
  } catch (error) {
    await admin.close();
    throw error;
  }
}
