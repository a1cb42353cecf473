import { setTimeout as delay } from "node:timers/promises";
import { ConfigError, configFrom } from "@yantra/config";
import type { RuntimeOptions } from "@yantra/runtime";
import { createAddressCheck, parseListen } from "./addresses.js";
import { type AdminOptions, openAdmin } from "./admin/open-admin.js";
import { createApp } from "./app.js";
import { type Caller, createCaller } from "./caller.js";
import { identifyBy } from "./identify.js";
import { createJobs, type Jobs } from "./jobs/jobs.js";
import { type Listening, listenWith } from "./listen.js";
import { createLogger, type Logger } from "./logger.js";
import { countOwnCalls } from "./metrics/count-calls.js";
import { createMetrics } from "./metrics/metrics.js";
import { openTenants } from "./tenants.js";

export interface ServerOptions extends Omit<RuntimeOptions, "onWarning">, Partial<AdminOptions> {
  /** What clients send as `Authorization: Bearer`. The settings may name more. */
  readonly token: string;
  /** `HOST:PORT`, where the port 0 picks one. Default `127.0.0.1:7700`. */
  readonly listen?: string;
  /** For requests that name no session. Default `http`. */
  readonly sessionId?: string;
  /** Default: pino, on stderr. */
  readonly logger?: Logger;
}

export interface Server {
  readonly url: string;
  readonly logger: Logger;
  /**
   * Takes no more calls, gives those under way `server.drain_secs`, and then cancels the rest and ends
   * every process. Calling it again cuts the wait short.
   */
  close(): Promise<void>;
}

/** Resolves once it listens. Rejects with a ConfigError for bad settings. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const {
    token,
    adminToken,
    pageDir,
    diagnose,
    listen = "127.0.0.1:7700",
    sessionId = "http",
    logger: log = createLogger(),
    config: given = {},
    ...rest
  } = options;
  const config = configFrom(given, options.workspace);
  const limits = config.settings.server;
  const checkAddress = createAddressCheck(parseListen(listen).host, limits);
  const onWarning = (message: string): void => log.warn({}, message);

  const counter = adminToken === undefined ? undefined : countOwnCalls(await createMetrics());
  const observers = [rest.observers ?? [], counter?.observer ?? []].flat();
  const main = { ...rest, config, onWarning, observers };

  const tenants = await openTenants(token, main);
  const callers = new Map(
    tenants.all.map((tenant) => [tenant, createCaller(tenant, sessionId, limits.max_sessions)]),
  );
  const hurry = new AbortController();
  let closed: Promise<void> | undefined;
  let admin: Awaited<ReturnType<typeof openAdmin>> | undefined;
  let jobs: Jobs | undefined;
  let http: Listening;
  function standing(sent: string): Caller | undefined {
    const tenant = tenants.withToken(sent);
    return tenant && callers.get(tenant);
  }
  try {
    if (adminToken !== undefined && counter) {
      if (tenants.withToken(adminToken))
        throw new ConfigError(
          "The operator's token is also a tool token, whose holder could then approve its own calls.",
        );
      jobs = createJobs({ ...main, sessionId }, adminToken);
      admin = await openAdmin({ adminToken, diagnose }, main, { ...counter, jobs }, tenants.named);
    }
    const app = createApp({
      checkAddress,
      log,
      admin,
      pageDir,
      isDraining: () => closed !== undefined,
      tools: { identify: identifyBy(standing, jobs), maxFileBytes: limits.max_file_bytes },
    });
    http = await listenWith(app, listen, onWarning);
  } catch (error) {
    await Promise.all([tenants.close(), jobs?.close(), admin?.close()]);
    throw error;
  }
  const { url } = http;
  log.info({ url }, "listening");

  async function close(): Promise<void> {
    log.info({}, "draining");
    const timeUp = delay(limits.drain_secs * 1000, undefined, hurry).catch(() => {});
    const drained = Promise.all([...tenants.all, jobs].map((it) => it?.drain()));
    await Promise.race([drained, timeUp]);
    hurry.abort();
    await Promise.all([tenants.close(), jobs?.close()]);
    await admin?.close();
    await http.close(() => Promise.all([...callers.values()].map(({ mcp }) => mcp.close())));
  }

  return {
    url,
    logger: log,
    close(): Promise<void> {
      if (closed) hurry.abort();
      closed ??= close();
      return closed;
    },
  };
}
