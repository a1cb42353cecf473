import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  type Config,
  chooseWorkspace,
  type LoadConfigOptions,
  loadConfig,
  memoryFile,
  userLocations,
} from "@yantra/config";
import type { Finding } from "@yantra/core";
import {
  createHost,
  createRegistry,
  createRuntime,
  openWorkspaceJournal,
  openWorkspaceMemory,
  registerBuiltins,
} from "@yantra/runtime";
import { megabytes } from "../../megabytes.js";
import { probeDrafts } from "./probe-drafts.js";

type Options = Pick<LoadConfigOptions, "file" | "overrides"> & {
  readonly workspace?: string;
  readonly agent?: string;
};

type Outcome = Omit<Finding, "name">;

const FULL_DISK_BYTES = 1024 * 1024;
const EXTERNAL = [
  'None of Yantra\'s own: by sandbox.mode = "external", you vouch for the container or VM around it.',
  "These still hold: the path and host rules for the file and web tools, the command deny list, and undo.",
  "These do not: the path and host rules for commands, and the git guard. A command can do all that this user can here, to Yantra's settings and journal too.",
];

const RECENT_CALLS = 1000;
const LOW_DISK_BYTES = 100 * 1024 * 1024;

const ok = (detail: string): Outcome => ({ status: "ok", detail });
const warning = (detail: string): Outcome => ({ status: "warning", detail });

/** Tries each thing that Yantra needs of this machine and these settings. */
export async function diagnose(options: Options): Promise<Finding[]> {
  const probes: Record<string, () => Outcome | Promise<Outcome>> = {
    node: probeNode,
    workspace: () => ok(chooseWorkspace(options.workspace)),
    settings: () => probeSettings(options),
    state: probeState,
    memory: () => probeMemory(options),
    journal: () => probeJournal(options),
    async drafts() {
      const { workspace = ".", file, overrides } = options;
      const config = await loadConfig({ file, overrides, workspace }).catch(() => undefined);
      return config
        ? probeDrafts(workspace, config.settings)
        : warning("Not tried, since the settings did not load.");
    },
    paths: probePaths,
    shell: probeShell,
    sandbox: () => probeSandbox(options),
  };
  const findings: Finding[] = [];
  for (const [name, probe] of Object.entries(probes)) {
    try {
      findings.push({ name, ...(await probe()) });
    } catch (error) {
      findings.push({ name, status: "failed", detail: (error as Error).message });
    }
  }
  return findings;
}

function probeNode(): Outcome {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return ok(process.version);
  throw new Error(`${process.version} is too old. Install Node 20.19 or later.`);
}

async function probeSettings({
  workspace: named = ".",
  agent,
  ...sources
}: Options): Promise<Outcome> {
  const workspace = chooseWorkspace(named);
  const config = await loadConfig({ ...sources, workspace });
  const { registry, settings, close, ...started } = await createRuntime({
    workspace,
    config,
    agent,
  });
  await close();
  // Memory has a probe of its own.
  const warnings = started.warnings.slice(started.memory ? 0 : 1);
  const from = config.files.join(" and ") || "the defaults (`yantra init` writes a config)";
  const summary = `Profile ${settings.profile}, ${registry.tools().length} tools, from ${from}`;
  return warnings.length > 0 ? warning([summary, ...warnings].join("\n")) : ok(summary);
}

async function probeMemory({ workspace: named = ".", ...sources }: Options): Promise<Outcome> {
  const load = async (): Promise<Config> =>
    loadConfig({ ...sources, workspace: chooseWorkspace(named) });
  const config = await load().catch(() => undefined);
  if (!config) return warning("Not tried, since the settings did not load.");
  const { memory } = config.settings;
  if (!memory.enabled) return ok("Switched off, by memory.enabled.");

  const workspace = chooseWorkspace(named);
  const warnings: string[] = [];
  const store = await openWorkspaceMemory({
    workspace,
    config,
    onWarning: (message) => warnings.push(message),
  });
  await store.search("probe").finally(store.close);
  const { backend = "none" } = memory.embedding;
  const means = backend === "none" ? "words" : `words and by ${backend} vectors`;
  const place = memory.url_env
    ? `PostgreSQL at $${memory.url_env}, namespace ${memory.namespace}`
    : memoryFile(memory, workspace);
  const summary = `${place}, searched by ${means}`;
  return warnings.length > 0 ? warning([summary, ...warnings].join("\n")) : ok(summary);
}

async function probeJournal({ workspace = ".", ...sources }: Options): Promise<Outcome> {
  const config = await loadConfig({ ...sources, workspace }).catch(() => undefined);
  if (!config) return warning("Not tried, since the settings did not load.");
  const { enabled, max_age_days } = config.settings.journal;
  const journal = openWorkspaceJournal({ workspace, config, onWarning: () => {} });
  const [usage, recent] = await Promise.all([
    journal.usage(),
    journal.log({ limit: RECENT_CALLS }),
  ]).finally(journal.close);
  const { bytes, maxBytes, budgetBytes, freeBytes, isInterrupted, trouble } = usage;
  const lost = recent.findLast(({ hasLoss }) => hasLoss);
  const loss =
    lost &&
    `The call ${lost.id} cannot be undone in full. Not covered: ${lost.notCovered?.join("; ")}.`;
  const isLatest =
    lost === recent.findLast(({ hasLoss, changed }) => hasLoss || changed.length > 0);
  const limit =
    budgetBytes < maxBytes
      ? `${megabytes(budgetBytes)} (half of the free disk)`
      : megabytes(maxBytes);
  const use = `${megabytes(bytes)} of ${limit} in use, for ${max_age_days} days`;
  const problems = [
    isInterrupted && "An undo or a draft's apply was interrupted: see `yantra undo --help`.",
    enabled &&
      freeBytes < LOW_DISK_BYTES &&
      `The disk that holds it is ${freeBytes < FULL_DISK_BYTES ? "full" : "nearly full"}, with ${megabytes(freeBytes)} free, so calls may not be covered. Free some space, or try \`yantra clean\`.`,
    enabled && trouble,
  ].filter(Boolean);
  const lines = [
    enabled ? use : `Switched off, by journal.enabled. ${use}`,
    ...problems,
    loss,
  ].filter(Boolean);
  return (problems.length > 0 || (loss && isLatest) ? warning : ok)(lines.join("\n"));
}

async function probeSandbox({ workspace: named = ".", ...sources }: Options): Promise<Outcome> {
  const config = await loadConfig({ ...sources, workspace: named }).catch(() => undefined);
  const { mode = "auto", backend } = config?.settings.sandbox ?? {};
  const without = "A permitted command such as node can do all that you can.";
  if (mode === "off") return warning(`Switched off, by sandbox.mode. ${without}`);
  if (mode === "external") return warning(EXTERNAL.join("\n"));
  try {
    const host = createHost({ sandbox: { backend, mode: "require" } });
    const name = await host.findSandbox(resolve(named));
    await tryCommand(host, named);
    const { sandboxGaps } = await import("@yantra/sandbox");
    return ok(
      [`${name} confines commands`, ...sandboxGaps(name).map((gap) => `but ${gap}`)].join("\n"),
    );
  } catch (error) {
    if ((error as Error).name !== "NoSandbox") throw error;
    return warning(`None. ${without} ${(error as Error).message}`);
  }
}

/** Rejects unless a command runs as a model's would. */
async function tryCommand(host: ReturnType<typeof createHost>, workspace: string): Promise<void> {
  const registry = createRegistry({ workspace, host });
  registerBuiltins(registry);
  const result = await registry
    .execute("shell_exec", { command: "true" }, { withData: true })
    .finally(registry.close);
  if (!result.ok) throw new Error(result.error.message);
  if (Object(result.data).exitCode !== 0) throw new Error(result.output);
}

function probeState(): Outcome {
  const { stateDir } = userLocations();
  let existing = stateDir;
  while (!existsSync(existing)) existing = dirname(existing);
  try {
    accessSync(existing, constants.W_OK);
    if (statSync(existing).isDirectory()) return ok(stateDir);
  } catch {
    // Reported below.
  }
  throw new Error(`${stateDir} cannot be written. Set XDG_STATE_HOME to a folder that can.`);
}

function probePaths(): Outcome {
  if (existsSync("/proc/self/fd")) return ok("Each file is checked through its open descriptor");
  return warning(
    "There is no /proc here, so files are checked by name. A process that swaps a folder for a " +
      "link at the right instant can get past that.",
  );
}

async function probeShell(): Promise<Outcome> {
  const host = createHost({ sandbox: { mode: "off" } });
  await tryCommand(host, "/");
  return host.shell === "bash"
    ? ok("bash runs commands")
    : warning("sh runs commands, so syntax that only bash knows is refused. Put bash on PATH.");
}
