import { timingSafeEqual } from "node:crypto";
import { type Config, ConfigError, chooseWorkspace } from "@yantra/config";
import { createRuntime, type Runtime, type RuntimeOptions } from "@yantra/runtime";
import { realOf } from "@yantra/workspace";
import { createSessionPool, type SessionPool } from "./session-pool.js";
import { digestOf, vetToken } from "./tokens.js";

/** What one token reaches. Each has a registry of its own, and so its own sessions. */
export interface Tenant extends SessionPool, Pick<Runtime, "clientInstructions" | "mounting"> {
  /** That of its table, or undefined for the main token. */
  readonly name: string | undefined;
}

export interface Tenants {
  readonly all: readonly Tenant[];
  /** What each `[server.tokens.NAME]` works with, by that name. */
  readonly named: ReadonlyMap<string, RuntimeOptions>;
  /** Takes the same time whichever token it is, and however much of one is right. */
  withToken(token: string): Tenant | undefined;
  close(): Promise<void>;
}

interface Plan {
  readonly name: string | undefined;
  readonly digest: Buffer;
  readonly options: RuntimeOptions;
}

/** A runtime for the main token, and for each `[server.tokens.NAME]`. Rejects with a ConfigError. */
export async function openTenants(
  token: string,
  options: RuntimeOptions & { readonly config: Config },
): Promise<Tenants> {
  const opened: (Plan & { runtime: Runtime; tenant: Tenant })[] = [];
  const close = async (): Promise<void> =>
    void (await Promise.all(opened.map(({ runtime }) => runtime.close())));
  // Each token's runtime mounts the same servers, and has the same to say of them.
  let said: Set<string> | undefined = new Set();
  function onWarning(message: string): void {
    if (!said?.has(message)) options.onWarning?.(message);
    said?.add(message);
  }
  const outcomes = await Promise.allSettled(
    planAll(token, { ...options, onWarning }).map(async (plan) => {
      const runtime = await createRuntime(plan.options).catch((error: Error) => {
        if (plan.name !== undefined)
          error.message = `[server.tokens.${plan.name}]: ${error.message}`;
        throw error;
      });
      const pool = createSessionPool(runtime.registry, options.config.settings.server);
      const { clientInstructions, mounting } = runtime;
      opened.push({
        ...plan,
        runtime,
        tenant: { name: plan.name, clientInstructions, mounting, ...pool },
      });
    }),
  );
  const failed = outcomes.find((it) => it.status === "rejected");
  if (failed) {
    await close();
    throw failed.reason;
  }
  for (const { runtime } of opened) runtime.warnings.forEach(onWarning);
  void Promise.all(opened.map(({ runtime }) => runtime.mounting?.done)).then(() => {
    said = undefined;
  });
  return {
    all: opened.map(({ tenant }) => tenant),
    named: new Map(opened.flatMap((it) => (it.name === undefined ? [] : [[it.name, it.options]]))),
    withToken(given): Tenant | undefined {
      const digest = digestOf(given);
      return opened.filter((it) => timingSafeEqual(it.digest, digest))[0]?.tenant;
    },
    close,
  };
}

function planAll(token: string, main: RuntimeOptions & { readonly config: Config }): Plan[] {
  const { config, onWarning } = main;
  const plans: Plan[] = [];
  function add(
    name: string | undefined,
    source: string,
    secret: string,
    options: RuntimeOptions,
  ): void {
    vetToken(source, secret, onWarning);
    const digest = digestOf(secret);
    if (plans.some((it) => it.digest.equals(digest)))
      throw new ConfigError(`${source} is the same as another token.`);
    plans.push({ name, digest, options });
  }

  add(undefined, "The token", token, main);
  for (const [name, own] of Object.entries(config.settings.server.tokens)) {
    const {
      token_env,
      agent = main.agent,
      workspace,
      namespace = config.settings.memory.namespace,
    } = own;
    if (!token_env)
      throw new ConfigError(
        `[server.tokens.${name}] needs token_env, the variable that holds the token.`,
      );
    const secret = process.env[token_env]?.trim();
    if (!secret)
      throw new ConfigError(
        `server.tokens.${name}.token_env names ${token_env}, which is not set.`,
      );
    const folder = workspace === undefined ? main.workspace : chooseWorkspace(workspace);
    add(name, `The token in ${token_env}`, secret, {
      ...main,
      agent,
      workspace: folder,
      draft: realOf(folder) === realOf(main.workspace) ? main.draft : undefined,
      config: {
        ...config,
        settings: { ...config.settings, memory: { ...config.settings.memory, namespace } },
      },
    });
  }
  return plans;
}
