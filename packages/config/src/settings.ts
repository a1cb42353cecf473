// Every setting, declared once.
import { locate, locateModel, locatePlugin, locateProgram } from "./locate.js";
import {
  optional,
  type SettingWithDefault,
  setting,
  type Table,
  type ValuesOf,
} from "./setting.js";
import {
  always,
  never,
  whenAskingPast,
  whenChanged,
  whenExtended,
  whenLaterIn,
  whenNegated,
  whenRaised,
  whenSwitchedOn,
} from "./trust-rules.js";
import {
  ANYTHING,
  ARGUMENTS,
  BOOLEAN,
  FILE_NAMES,
  FRACTION,
  HOME_PATHS,
  HTTP_URL,
  integer,
  LIST,
  oneOf,
  PORTS,
  PREFIX,
  TABLE_OF_TEXT,
  TEXT,
  VARIABLE_NAME,
} from "./value-types.js";

function fromStrictest<const T extends string>(
  choices: T[],
  fallback: NoInfer<T>,
): SettingWithDefault<T> {
  return setting(oneOf(...choices), fallback, whenLaterIn(choices));
}

const GRANTS = setting(LIST, [], whenExtended);
const FOLDER_GRANTS = setting(LIST, [], whenExtended, {
  locate: (names, folder) => names.map((name) => locate(name, folder)),
});
const RESTRICTIONS = setting(LIST, [], never, { adds: true });
const PATH_RESTRICTIONS = setting(LIST, [], whenNegated, { adds: true });
const NAME = optional(TEXT, whenChanged);
const PATH = optional(TEXT, whenChanged, { locate });
const ENDPOINT = optional(HTTP_URL, whenChanged);
const VARIABLE = optional(VARIABLE_NAME, whenChanged);
const BYTES = integer(1, 64 * 1024 * 1024);
const SECONDS = integer(1, 86_400);
const TURNS = integer(1, 100_000);

export const SETTINGS = {
  profile: fromStrictest(["read-only", "strict", "autonomous"], "strict"),
  tools: {
    max_output_bytes: setting(BYTES, 131_072, whenRaised),
    ask: RESTRICTIONS,
    deny: RESTRICTIONS,
    shell: {
      allow: GRANTS,
      ask: setting(
        LIST,
        [],
        whenAskingPast("tools.shell.replace_defaults", "tools.shell.drop_defaults"),
        { adds: true },
      ),
      deny: RESTRICTIONS,
      // These two touch the allow list and the deny list alike, so a change either way can loosen.
      replace_defaults: setting(BOOLEAN, false, whenChanged),
      drop_defaults: setting(
        LIST,
        [],
        (value, before = []) => whenExtended(value, before) || whenExtended(before, value),
      ),
      allow_operators: setting(BOOLEAN, false, whenSwitchedOn),
      timeout_secs: setting(SECONDS, 60, whenRaised),
      pass_env: GRANTS,
      keep_state: setting(BOOLEAN, false, whenSwitchedOn),
    },
    web: {
      max_response_bytes: setting(BYTES, 1_048_576, whenRaised),
      max_document_bytes: setting(BYTES, 20_971_520, whenRaised),
      max_redirects: setting(integer(0, 100), 10, whenRaised),
      proxy: ENDPOINT,
      proxy_env: VARIABLE,
      no_proxy: GRANTS,
    },
    script: {
      // A client that asks before each tool sees the script, and not the calls in it.
      enabled: setting(BOOLEAN, false, whenSwitchedOn),
      timeout_secs: setting(SECONDS, 600, whenRaised),
      max_compute_secs: setting(SECONDS, 10, whenRaised),
      max_memory_mb: setting(integer(32, 2048), 256, whenRaised),
      max_calls: setting(integer(1, 1_000_000), 1000, whenRaised),
    },
  },
  policy: {
    paths: {
      deny: PATH_RESTRICTIONS,
      ask: PATH_RESTRICTIONS,
      read_only: PATH_RESTRICTIONS,
      extra_roots: FOLDER_GRANTS,
      protect_clients: setting(BOOLEAN, false, (value, before) => !value && before === true),
    },
    hosts: {
      // An empty list is the loosest of all.
      allow: setting(
        LIST,
        [],
        (value, before = []) =>
          before.length > 0 && (value.length === 0 || whenExtended(value, before)),
      ),
      ask: setting(LIST, [], whenAskingPast("policy.hosts.allow"), { adds: true }),
      deny: RESTRICTIONS,
      allow_private: GRANTS,
    },
  },
  agents: {
    "*": {
      tools: optional(LIST, (value, before) => before !== undefined && whenExtended(value, before)),
      system_prompt: optional(TEXT, never),
      max_turns: optional(
        TURNS,
        (value, before, earlier) => value > Number(before ?? earlier("runtime.max_turns")),
      ),
      model: NAME,
    },
  },
  sandbox: {
    // `external` is the loosest, since it lets the autonomous profile run with no sandbox.
    mode: fromStrictest(["require", "auto", "off", "external"], "auto"),
    backend: setting(oneOf("auto", "bubblewrap", "sandbox-runtime"), "auto", whenChanged),
    network: fromStrictest(["off", "filtered", "open"], "filtered"),
    readable: FOLDER_GRANTS,
    writable: FOLDER_GRANTS,
    publish_ports: setting(PORTS, [], whenExtended),
    allow_unix_sockets: setting(BOOLEAN, false, whenSwitchedOn),
  },
  clients: {
    "*": {
      installed_in: optional(LIST, whenExtended, {
        locate: (names, folder) => names.map((name) => locate(name, folder)),
      }),
      pass_env: optional(LIST, whenExtended),
      hosts: optional(LIST, whenExtended),
      copy: optional(HOME_PATHS, whenExtended),
      moved_by: optional(TABLE_OF_TEXT, whenChanged),
      env: optional(TABLE_OF_TEXT, whenChanged),
      sandbox_off_args: optional(ARGUMENTS, whenChanged),
      sandbox_off_env: optional(TABLE_OF_TEXT, whenChanged),
      project_settings: optional(FILE_NAMES, whenChanged),
      project_files: optional(TABLE_OF_TEXT, whenChanged),
    },
  },
  approvals: { wait_secs: setting(integer(0, 86_400), 300, never) },
  // Less of it loses the user's history, and more of it takes their disk.
  journal: {
    enabled: setting(BOOLEAN, true, whenChanged),
    max_bytes: setting(integer(65_536, 2 ** 40), 10 * 2 ** 30, whenChanged),
    max_age_days: setting(integer(1, 36_500), 30, whenChanged),
    regenerable: setting(LIST, [], whenChanged),
  },
  drafts: { kind: setting(oneOf("auto", "copy"), "auto", never) },
  memory: {
    enabled: setting(BOOLEAN, true, whenSwitchedOn),
    db_path: PATH,
    url_env: VARIABLE,
    namespace: NAME,
    rerank_model: optional(TEXT, whenChanged, { locate: locateModel }),
    embedding: {
      backend: optional(
        oneOf("none", "openai", "local"),
        (value, before) => value !== "none" && value !== before,
      ),
      model: optional(TEXT, whenChanged, { locate: locateModel }),
      base_url: ENDPOINT,
      api_key_env: VARIABLE,
      query_prefix: optional(PREFIX, never),
      document_prefix: optional(PREFIX, never),
      pooling: optional(oneOf("mean", "cls"), never),
      weight: optional(FRACTION, never),
    },
  },
  runtime: {
    max_turns: setting(TURNS, 25, whenRaised),
    // It counts only where the user sets it.
    turn_timeout_secs: setting(SECONDS, 300, whenRaised),
    silence_timeout_secs: optional(SECONDS, never),
  },
  /** `PROVIDER/NAME`. It decides who is sent the project's text. */
  model: NAME,
  providers: {
    "*": {
      type: optional(oneOf("openai", "anthropic", "gemini"), whenChanged),
      base_url: ENDPOINT,
      api_key_env: VARIABLE,
      max_output_tokens: optional(integer(1, 100_000_000), never),
      context_tokens: optional(integer(4096, 100_000_000), never),
    },
  },
  server: {
    allowed_hosts: GRANTS,
    allowed_origins: GRANTS,
    max_sessions: setting(integer(1, 1_000_000), 1000, whenRaised),
    max_queued_calls: setting(integer(1, 1_000_000), 2000, whenRaised),
    session_idle_secs: setting(integer(1, 604_800), 900, whenRaised),
    // A file is held in memory whole, and one token may hold 256 MB.
    max_file_bytes: setting(integer(1, 256 * 2 ** 20), 64 * 2 ** 20, whenRaised),
    max_open_jobs: setting(integer(1, 100_000), 128, whenRaised),
    drain_secs: setting(integer(0, 3600), 8, never),
    tokens: { "*": { token_env: VARIABLE, agent: NAME, workspace: PATH, namespace: NAME } },
  },
  // Leaving one out is no risk. Naming one is, even again: it is then looked for in another folder.
  plugins: setting(LIST, [], (value) => value.length > 0, {
    locate: (names, folder) => names.map((name) => locatePlugin(name, folder)),
  }),
  plugin_options: { "*": { "*": optional(ANYTHING, whenChanged) } },
  mcp: {
    servers: {
      "*": {
        enabled: optional(BOOLEAN, (value, before) => value && before === false),
        // It runs in the folder of the file that names it, so the same name may be another program.
        command: optional(TEXT, always, { locate: locateProgram }),
        args: optional(ARGUMENTS, whenChanged),
        cwd: PATH,
        env: optional(TABLE_OF_TEXT, whenChanged),
        pass_env: optional(LIST, whenChanged),
        url: ENDPOINT,
        headers: optional(TABLE_OF_TEXT, whenChanged),
        api_key_env: VARIABLE,
        // Unset, it is all of them.
        tools: optional(
          LIST,
          (value, before = ["*"]) => !before.includes("*") && whenExtended(value, before),
        ),
        defer: optional(BOOLEAN, never),
        trust_hints: optional(BOOLEAN, whenSwitchedOn),
        timeout_secs: optional(SECONDS, never),
      },
    },
  },
} satisfies Table;

/** Named as in `yantra.toml`. */
export interface Settings extends ValuesOf<typeof SETTINGS> {}

type DeepPartial<T> = unknown extends T
  ? T
  : T extends readonly unknown[]
    ? T
    : { readonly [K in keyof T]?: DeepPartial<T[K]> };

/** Any part of the settings. */
export type SettingsInput = DeepPartial<Settings>;
