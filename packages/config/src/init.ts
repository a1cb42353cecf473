import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { WORKSPACE_CONFIG } from "@yantra/core/internal";
import { ConfigError } from "./config-error.js";
import { merge } from "./merge.js";
import type { Settings } from "./settings.js";
import { trustFolder } from "./trust.js";

const PROFILES = {
  strict:
    '# profile = "strict"                # or "read-only"; or "autonomous", where a sandbox works',
  autonomous:
    'profile = "autonomous"              # any command, in the sandbox. Or "strict", or "read-only"',
  "read-only":
    'profile = "read-only"               # nothing is written. Or "strict", or "autonomous"',
};

export type Profile = keyof typeof PROFILES;

const template = (
  profile: Profile,
  { tools, journal, runtime }: Settings,
): string => `# Yantra's settings for this folder. A line that is commented out shows a default or an example.
# After a change that loosens the rules, run \`yantra trust\`.

${PROFILES[profile]}
# model = "anthropic/claude-sonnet-5"   # for \`yantra run\`: PROVIDER/NAME
# plugins = ["yantra-plugin-jira", "./tools/mine.js"]   # with options in [plugin_options.NAME]

[tools]
max_output_bytes = 32768            # of one call's output; the whole is saved. Default ${tools.max_output_bytes}
# ask = ["web_fetch"]               # tools that need approval, by name. * stands for any text
# deny = ["memory_*"]               # tools that are not offered

[tools.shell]
keep_state = true                   # the folder and exported variables last from call to call
# An entry is a name, or a name and leading words. deny beats ask, which beats allow.
# allow = ["tsc", "./build.sh"]     # besides the default allow list
# ask = ["npm publish"]
# deny = ["git push"]               # besides the default deny list
# drop_defaults = ["rm"]            # taken off both default lists
# replace_defaults = false          # true starts both lists empty
# allow_operators = false           # true permits pipes, chains and redirects
# timeout_secs = ${tools.shell.timeout_secs}
# pass_env = ["CI"]                 # variables that commands get, besides PATH, HOME and the like

[tools.web]
# max_response_bytes = ${tools.web.max_response_bytes}
# max_document_bytes = ${tools.web.max_document_bytes}   # HTML, PDF, Office. If set, the line above caps it too
# max_redirects = ${tools.web.max_redirects}
# proxy = "http://proxy.example:3128"   # or proxy_env = "HTTPS_PROXY", for a URL with a password
# no_proxy = ["corp.example"]

[policy.paths]
# Patterns as in .gitignore. They bind the file tools and, in the sandbox, commands.
# deny = [".env", "*.pem"]          # not read, written, listed or searched
# ask = ["deploy/"]
# read_only = ["vendor/"]
# extra_roots = ["../docs"]         # other folders that may be read

[policy.hosts]
# allow = ["*.python.org"]          # empty permits any public host
# ask = []
# deny = []
# allow_private = ["localhost:3000"]

[sandbox]
# mode = "auto"                     # or "require", or "off"; or "external", inside a container or VM
# network = "filtered"              # by [policy.hosts]. Or "off", or "open"
# readable = ["~/.npmrc"]           # what commands may use besides the workspace
# writable = []
# publish_ports = [5173]            # a dev server inside, for your browser

[journal]
# enabled = true                    # records calls, for \`yantra log\` and \`yantra undo\`
# max_bytes = ${journal.max_bytes}
# max_age_days = ${journal.max_age_days}
# regenerable = ["out", "!dist"]    # more ignored folders that undo need not keep; ! keeps one

[memory]
# enabled = true
# db_path = "~/notes/memory.db"     # by default, a file for this folder in your state directory
# url_env = "DATABASE_URL"          # PostgreSQL in its place, with namespace = "my-project"

[memory.embedding]
# Search by meaning as well as by words. \`yantra memory setup\` turns it on, and reindexes after a change.
# backend = "openai"                # any compatible endpoint; or "local", with transformers.js
# model = "nomic-embed-text"
# base_url = "http://127.0.0.1:11434/v1"
# api_key_env = "EMBEDDING_KEY"     # the variable that holds the key, if one is needed
# weight = 0.4                      # the share of a score that comes from meaning

[runtime]
# max_turns = ${runtime.max_turns}                    # of one \`yantra run\`
# silence_timeout_secs = 300        # how long the model may send nothing
# turn_timeout_secs = 900           # for a reply with its calls. Unset, there is no such limit

# Besides openai, anthropic and gemini. With this, a model is named local/NAME:
# [providers.local]
# type = "openai"
# base_url = "http://127.0.0.1:11434/v1"
# context_tokens = 32768

# Another MCP server's tools, offered as docs__NAME:
# [mcp.servers.docs]
# command = "some-mcp-server"       # with args; or url = "https://…"

# A subset of the tools, chosen with --agent reader:
# [agents.reader]
# tools = ["read_file", "list_files"]   # also system_prompt, max_turns and model
`;

export const initialConfig = (profile: Profile): string => template(profile, merge([]));

/** Writes a commented `yantra.toml`, never over another, and trusts it. Resolves to its path. */
export async function initConfig(
  workspace: string,
  profile: keyof typeof PROFILES = "strict",
): Promise<string> {
  const file = resolve(workspace, WORKSPACE_CONFIG);
  try {
    writeFileSync(file, initialConfig(profile), { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    throw new ConfigError(
      `${file} already exists, and was left as it is. \`yantra trust\` trusts it.`,
    );
  }
  await trustFolder(workspace);
  return file;
}
