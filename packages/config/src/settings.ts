/** Named as in `yantra.toml`. */
export interface Settings {
  readonly profile: "strict" | "autonomous" | "read-only";
  readonly tools: {
    readonly max_output_bytes: number;
    readonly shell: {
      readonly allow: readonly string[];
      readonly ask: readonly string[];
      readonly deny: readonly string[];
      readonly replace_defaults: boolean;
      readonly drop_defaults: readonly string[];
      readonly allow_operators: boolean;
      readonly timeout_secs: number;
      readonly pass_env: readonly string[];
    };
    readonly web: {
      readonly max_response_bytes: number;
      readonly max_redirects: number;
      readonly proxy?: string;
      readonly proxy_env?: string;
      readonly no_proxy: readonly string[];
    };
  };
  readonly policy: {
    readonly paths: Readonly<
      Record<"deny" | "ask" | "read_only" | "extra_roots", readonly string[]>
    >;
    readonly hosts: Readonly<Record<"allow" | "ask" | "deny" | "allow_private", readonly string[]>>;
  };
  readonly sandbox: {
    readonly mode: "auto" | "require" | "off";
    readonly backend: "auto" | "bubblewrap" | "sandbox-runtime";
    readonly network: "filtered" | "off" | "open";
    readonly readable: readonly string[];
    readonly writable: readonly string[];
    readonly publish_ports: readonly number[];
    readonly allow_unix_sockets: boolean;
  };
  readonly journal: {
    readonly enabled: boolean;
    readonly max_bytes: number;
    readonly max_age_days: number;
  };
  readonly memory: {
    readonly enabled: boolean;
    readonly db_path?: string;
    readonly url_env?: string;
    readonly namespace?: string;
    readonly embedding: {
      readonly backend?: "none" | "openai" | "local";
      readonly model?: string;
      readonly base_url?: string;
      readonly api_key_env?: string;
      readonly weight?: number;
    };
  };
  /** `PROVIDER/NAME`. */
  readonly model?: string;
  readonly providers: Readonly<Record<string, ProviderSettings>>;
  readonly runtime: { readonly max_turns: number; readonly turn_timeout_secs: number };
  readonly agents: Readonly<Record<string, AgentSettings>>;
  readonly server: {
    readonly allowed_hosts: readonly string[];
    readonly allowed_origins: readonly string[];
    readonly max_sessions: number;
    readonly max_queued_calls: number;
    readonly session_idle_secs: number;
    readonly drain_secs: number;
    readonly tokens: Readonly<Record<string, TokenSettings>>;
  };
  readonly plugins: readonly string[];
  readonly plugin_options: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  readonly mcp: { readonly servers: Readonly<Record<string, McpServerSettings>> };
}

interface ProviderSettings {
  readonly type?: "openai" | "anthropic" | "gemini";
  readonly base_url?: string;
  readonly api_key_env?: string;
  readonly context_tokens?: number;
  readonly max_output_tokens?: number;
}

interface AgentSettings {
  readonly tools?: readonly string[];
  readonly system_prompt?: string;
  readonly max_turns?: number;
  readonly model?: string;
}

interface TokenSettings {
  readonly token_env?: string;
  readonly agent?: string;
  readonly workspace?: string;
  readonly namespace?: string;
}

interface McpServerSettings {
  readonly enabled?: boolean;
  readonly command?: string;
  readonly args?: readonly string[];
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly pass_env?: readonly string[];
  readonly url?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly api_key_env?: string;
  readonly trust_hints?: boolean;
  readonly timeout_secs?: number;
}

type DeepPartial<T> = unknown extends T
  ? T
  : T extends readonly unknown[]
    ? T
    : { readonly [K in keyof T]?: DeepPartial<T[K]> };

/** Any part of the settings. */
export type SettingsInput = DeepPartial<Settings>;

export const DEFAULTS: Settings = {
  profile: "strict",
  tools: {
    max_output_bytes: 131_072,
    shell: {
      allow: [],
      ask: [],
      deny: [],
      replace_defaults: false,
      drop_defaults: [],
      allow_operators: false,
      timeout_secs: 60,
      pass_env: [],
    },
    web: { max_response_bytes: 1_048_576, max_redirects: 10, no_proxy: [] },
  },
  policy: {
    paths: { deny: [], ask: [], read_only: [], extra_roots: [] },
    hosts: { allow: [], ask: [], deny: [], allow_private: [] },
  },
  sandbox: {
    mode: "auto",
    backend: "auto",
    network: "filtered",
    readable: [],
    writable: [],
    publish_ports: [],
    allow_unix_sockets: false,
  },
  journal: { enabled: true, max_bytes: 1_073_741_824, max_age_days: 30 },
  memory: { enabled: true, embedding: {} },
  providers: {},
  runtime: { max_turns: 25, turn_timeout_secs: 300 },
  agents: {},
  server: {
    allowed_hosts: [],
    allowed_origins: [],
    max_sessions: 1000,
    max_queued_calls: 2000,
    session_idle_secs: 900,
    drain_secs: 8,
    tokens: {},
  },
  plugins: [],
  plugin_options: {},
  mcp: { servers: {} },
};
