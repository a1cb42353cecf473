import { ConfigError, type Settings } from "@yantra/config";

const KEY_VARIABLES = {
  openai: "OPENAI_API_KEY",
  anthropic: "ANTHROPIC_API_KEY",
  gemini: "GEMINI_API_KEY",
} as const;

type ProviderType = keyof typeof KEY_VARIABLES;

export interface ModelChoice {
  readonly name: string;
  readonly type: ProviderType;
  readonly baseUrl: string | undefined;
  readonly apiKey: string | undefined;
  readonly contextTokens: number | undefined;
  readonly maxOutputTokens: number | undefined;
}

/** From `PROVIDER/NAME`. Throws a ConfigError that names the setting or variable to supply. */
export function chooseModel(
  model: string | undefined,
  providers: Settings["providers"],
): ModelChoice {
  const known = [...new Set([...Object.keys(KEY_VARIABLES), ...Object.keys(providers)])];
  const [, provider = "", name] = /^([^/]+)\/(.+)$/.exec(model ?? "") ?? [];
  if (name === undefined || !known.includes(provider)) {
    const fault =
      model === undefined
        ? "No model is chosen"
        : `${JSON.stringify(model)} names no known provider and model`;
    throw new ConfigError(
      `${fault}. Give --model PROVIDER/NAME, or the setting model = "PROVIDER/NAME". The providers are ` +
        `${known.join(", ")}; a [providers.NAME] table adds another.`,
    );
  }
  const table = `providers.${provider}`;
  const isBuiltIn = Object.hasOwn(KEY_VARIABLES, provider);
  const {
    type = isBuiltIn ? (provider as ProviderType) : undefined,
    base_url,
    api_key_env,
    context_tokens,
    max_output_tokens,
  } = providers[provider] ?? {};
  if (!type) throw new ConfigError(`[${table}] needs a type: "openai", "anthropic" or "gemini".`);

  // A vendor's key goes to another endpoint only if that is set under the vendor's own name.
  const variable =
    api_key_env ?? (provider === type || !base_url ? KEY_VARIABLES[type] : undefined);
  const apiKey = (variable && process.env[variable]?.trim()) || undefined;
  if (!apiKey && (api_key_env || !base_url))
    throw new ConfigError(
      `The key for ${provider} is read from ${variable}, which is not set. Set it, or name another variable in ${table}.api_key_env.`,
    );
  // fetch would quote the whole header in its complaint.
  if (apiKey && /[^ -~]/.test(apiKey))
    throw new ConfigError(`${variable} holds a line break, or another character that no key has.`);
  return {
    name,
    type,
    baseUrl: base_url,
    apiKey,
    contextTokens: context_tokens,
    maxOutputTokens: max_output_tokens,
  };
}
