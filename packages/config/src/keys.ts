import { isDeepStrictEqual } from "node:util";
import { locate, locateModel, locatePlugin, locateProgram } from "./locate.js";
import type { Settings } from "./settings.js";
import {
  ANYTHING,
  ARGUMENTS,
  BOOLEAN,
  FRACTION,
  HTTP_URL,
  integer,
  LIST,
  oneOf,
  PORTS,
  TABLE_OF_TEXT,
  TEXT,
  VARIABLE_NAME,
  type ValueType,
} from "./value-types.js";

export interface Key<T = unknown> {
  readonly type: ValueType<T>;
  /** Whether this value permits something that the earlier layers did not, and so needs trust. */
  loosens(value: T, before: T, earlier: Settings): boolean;
  /** A later layer adds to the list, where otherwise it would replace it. */
  readonly adds?: boolean;
  /** For a value that holds file names, which are relative to the file that names them. */
  locate?(value: T, folder: string): T;
}

/** A table's keys. `*` stands for a name of the user's choosing. */
export interface Table {
  readonly [name: string]: Table | Key;
}

export function isKey(node: Table | Key): node is Key {
  return typeof node.loosens === "function";
}

const hasMore = <T>(value: T[], before: T[]): boolean => value.some((it) => !before.includes(it));
const key = <T>(type: ValueType<T>, loosens: Key<T>["loosens"]): Key<T> => ({ type, loosens });
const limit = (least: number, most: number): Key<number> =>
  key(integer(least, most), (value, before) => value > before);
const fromStrictest = (...choices: string[]): Key<string> =>
  key(oneOf(...choices), (value, before) => choices.indexOf(value) > choices.indexOf(before));

const GRANTS = key(LIST, hasMore);
const FOLDER_GRANTS: Key<string[]> = {
  ...GRANTS,
  locate: (names, folder) => names.map((name) => locate(name, folder)),
};
const SWITCH = key(BOOLEAN, (value, before) => value && !before);
/** Whatever moves state, loads code or names an endpoint needs trust. */
const choice = <T>(type: ValueType<T>): Key<T> =>
  key(type, (value, before) => !isDeepStrictEqual(value, before));
const RESTRICTIONS: Key<string[]> = { ...key(LIST, () => false), adds: true };
/** An ask entry also opens, on approval, what an allow list that the user has narrowed leaves out. */
const questions = (isNarrowed: (earlier: Settings) => boolean): Key<string[]> => ({
  ...key(LIST, (value, before, earlier) => isNarrowed(earlier) && hasMore(value, before)),
  adds: true,
});
const PATH_RESTRICTIONS: Key<string[]> = {
  // A pattern that starts with `!` could take back one from an earlier layer.
  ...key(LIST, (value, before) => before.length > 0 && value.some((it) => it.startsWith("!"))),
  adds: true,
};
const TURNS = integer(1, 100_000);
const MAX_BYTES = 64 * 1024 * 1024;

export const KEYS: Table = {
  profile: fromStrictest("read-only", "strict", "autonomous"),
  tools: {
    max_output_bytes: limit(1, MAX_BYTES),
    shell: {
      allow: GRANTS,
      ask: questions(
        ({ tools: { shell } }) => shell.replace_defaults || shell.drop_defaults.length > 0,
      ),
      deny: RESTRICTIONS,
      // These two touch the allow list and the deny list alike, so a change either way can loosen.
      replace_defaults: key(BOOLEAN, (value, before) => value !== before),
      drop_defaults: key(LIST, (value, before) => hasMore(value, before) || hasMore(before, value)),
      allow_operators: SWITCH,
      timeout_secs: limit(1, 86_400),
      pass_env: GRANTS,
    },
    web: {
      max_response_bytes: limit(1, MAX_BYTES),
      max_redirects: limit(0, 100),
      proxy: choice(HTTP_URL),
      proxy_env: choice(VARIABLE_NAME),
      no_proxy: GRANTS,
    },
  },
  policy: {
    paths: {
      deny: PATH_RESTRICTIONS,
      ask: PATH_RESTRICTIONS,
      read_only: PATH_RESTRICTIONS,
      extra_roots: FOLDER_GRANTS,
    },
    hosts: {
      // An empty list is the loosest of all.
      allow: key(
        LIST,
        (value, before) => before.length > 0 && (value.length === 0 || hasMore(value, before)),
      ),
      ask: questions(({ policy }) => policy.hosts.allow.length > 0),
      deny: RESTRICTIONS,
      allow_private: GRANTS,
    },
  },
  agents: {
    "*": {
      tools: key(LIST, (value, before) => before !== undefined && hasMore(value, before)),
      system_prompt: key(TEXT, () => false),
      max_turns: key(TURNS, (value, before, { runtime }) => value > (before ?? runtime.max_turns)),
      model: choice(TEXT),
    },
  },
  sandbox: {
    mode: fromStrictest("require", "auto", "off"),
    backend: choice(oneOf("auto", "bubblewrap", "sandbox-runtime")),
    network: fromStrictest("off", "filtered", "open"),
    readable: FOLDER_GRANTS,
    writable: FOLDER_GRANTS,
    publish_ports: key(PORTS, hasMore),
    allow_unix_sockets: SWITCH,
  },
  // Less of it loses the user's history, and more of it takes their disk.
  journal: {
    enabled: key(BOOLEAN, (value, before) => value !== before),
    max_bytes: key(integer(65_536, 2 ** 40), (value, before) => value !== before),
    max_age_days: key(integer(1, 36_500), (value, before) => value !== before),
  },
  memory: {
    enabled: SWITCH,
    db_path: { ...choice(TEXT), locate },
    url_env: choice(VARIABLE_NAME),
    namespace: choice(TEXT),
    embedding: {
      backend: key(
        oneOf("none", "openai", "local"),
        (value, before) => value !== "none" && value !== before,
      ),
      model: { ...choice(TEXT), locate: locateModel },
      base_url: choice(HTTP_URL),
      api_key_env: choice(VARIABLE_NAME),
      weight: key(FRACTION, () => false),
    },
  },
  runtime: {
    max_turns: key(TURNS, (value, before) => value > before),
    turn_timeout_secs: limit(1, 86_400),
  },
  // It decides who is sent the project's text.
  model: choice(TEXT),
  providers: {
    "*": {
      type: choice(oneOf("openai", "anthropic", "gemini")),
      base_url: choice(HTTP_URL),
      api_key_env: choice(VARIABLE_NAME),
      max_output_tokens: key(integer(1, 100_000_000), () => false),
      context_tokens: key(integer(4096, 100_000_000), () => false),
    },
  },
  server: {
    allowed_hosts: GRANTS,
    allowed_origins: GRANTS,
    max_sessions: limit(1, 1_000_000),
    max_queued_calls: limit(1, 1_000_000),
    session_idle_secs: limit(1, 604_800),
    drain_secs: key(integer(0, 3600), () => false),
    tokens: {
      "*": {
        token_env: choice(VARIABLE_NAME),
        agent: choice(TEXT),
        workspace: { ...choice(TEXT), locate },
        namespace: choice(TEXT),
      },
    },
  },
  plugins: {
    // Leaving one out is no risk. Naming one is, even again: it is then looked for in another folder.
    ...key(LIST, (value) => value.length > 0),
    locate: (names: string[], folder: string) => names.map((name) => locatePlugin(name, folder)),
  },
  plugin_options: { "*": { "*": choice(ANYTHING) } },
  mcp: {
    servers: {
      "*": {
        enabled: key(BOOLEAN, (value, before) => value && before === false),
        // It runs in the folder of the file that names it, so the same name may be another program.
        command: { ...key(TEXT, () => true), locate: locateProgram },
        args: choice(ARGUMENTS),
        cwd: { ...choice(TEXT), locate },
        env: choice(TABLE_OF_TEXT),
        pass_env: choice(LIST),
        url: choice(HTTP_URL),
        headers: choice(TABLE_OF_TEXT),
        api_key_env: choice(VARIABLE_NAME),
        trust_hints: SWITCH,
        timeout_secs: key(integer(1, 86_400), () => false),
      },
    },
  },
};
