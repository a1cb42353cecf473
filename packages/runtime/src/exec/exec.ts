import { randomUUID } from "node:crypto";
import { basename, join, resolve } from "node:path";
import {
  type Config,
  ConfigError,
  configFrom,
  userLocations,
  workspaceStateDir,
} from "@yantra/config";
import { labelStateFolder } from "@yantra/config/internal";
import { newCallId, pathBelow, processWarning } from "@yantra/core/internal";
import { showCommand } from "@yantra/text";
import { assertSupportedSystem, isWithin, realOf } from "@yantra/workspace";
import { linkTarget, type OpenDraft, ownPath, pathInView } from "@yantra/workspace/internal";
import type { RuntimeOptions } from "../create-runtime.js";
import { draftFromConfig, recordingJournal } from "../draft-from-config.js";
import { hostFromConfig, requireSandbox } from "../host-from-config.js";
import { supervisorFromConfig } from "../supervisor-from-config.js";
import { changesOf, type RunChanges } from "./changes.js";
import { chooseClient, makeProjectFiles } from "./client.js";
import { prepareClientHome } from "./client-home.js";
import { filesOfProgram, locateProgram } from "./locate-program.js";
import { configForProgram, type RefusedConnection, rulesForProgram } from "./program-rules.js";
import { watchProgram } from "./watch-program.js";

export interface ExecOptions
  extends Pick<RuntimeOptions, "workspace" | "config" | "onWarning" | "draft" | "onDraftProgress"> {
  /** The program and its arguments. */
  readonly command: readonly string[];
  /** The coding agent that it starts. Default: the one that has the program's name, if any. */
  readonly client?: string;
  /** For its entries in the journal. Default: a new one. */
  readonly sessionId?: string;
  /** Called once nothing stands in the way, before the first snapshot and the program's start. */
  readonly onReady?: (run: { readonly sessionId: string; readonly client?: string }) => void;
}

export interface ExecReport {
  /** 128 and the signal's number, if a signal ended it. */
  readonly exitCode: number;
  readonly sessionId: string;
  /** Absent where the settings switch the journal off. */
  readonly changes?: RunChanges;
  readonly refused: readonly RefusedConnection[];
  /** What the sandbox has undone, and why it stopped the program, a sentence each. */
  readonly notes: readonly string[];
}

/**
 * Runs a program in the sandbox and under the journal, with this process's streams, terminal and signals. Rejects with
 * a ConfigError where there is no sandbox, and with an error that has an `exitCode` where there is no such program.
 */
export async function exec(options: ExecOptions): Promise<ExecReport> {
  assertSupportedSystem();
  const workspaceDir = realOf(resolve(options.workspace));
  if (!workspaceDir) throw new ConfigError(`The workspace ${options.workspace} does not exist.`);
  const given = configFrom(options.config ?? {}, workspaceDir);
  refuseIfReadOnly(given);
  const draft = await draftFromConfig(given.settings, options, userLocations().stateDir);
  return execIn(workspaceDir, draft, given, options).finally(draft?.close);
}

async function execIn(
  workspaceDir: string,
  draft: OpenDraft | undefined,
  given: Config,
  options: ExecOptions,
): Promise<ExecReport> {
  const { command, sessionId = `exec-${randomUUID().slice(0, 6)}` } = options;
  const { onWarning: warn = processWarning } = options;
  const dir = draft?.dir ?? workspaceDir;
  const [name = "", ...args] = command;
  const client = chooseClient(options.client, name, given.settings, workspaceDir);
  const here = realOf(process.cwd()) ?? "/";
  const path = locateProgram(name, here, dir);

  const { stateDir } = userLocations();
  const config = configForProgram(given, client, filesOfProgram(ownPath(path), workspaceDir));
  const { settings } = config;
  const host = hostFromConfig(config, workspaceDir, warn, stateDir);
  const supervisor = supervisorFromConfig(settings, workspaceDir, stateDir, options.draft);
  const watched = watchProgram(supervisor, { command: showCommand(command), sessionId });
  const [rules] = await Promise.all([
    rulesForProgram(config, { host, workspaceDir: dir, stateDir }, watched),
    requireSandbox(settings, host, workspaceDir, "`yantra exec`"),
  ]);
  options.onReady?.({ sessionId, client: client?.name });
  labelStateFolder(workspaceDir, stateDir, true);
  const clients = join(workspaceStateDir(workspaceDir, stateDir), "clients");
  const homeDir =
    client && (await prepareClientHome(client, join(clients, client.name), workspaceDir, warn));
  const made = (client ? makeProjectFiles(client, dir) : []).map(
    (file) => `${file} was made for ${client?.name}, which does not start without it.`,
  );

  const since = new Date();
  const journal = await recordingJournal(settings, workspaceDir, draft, warn, stateDir);
  try {
    const { denies, confinements, decide, forbids } = rules;
    const isConfined = settings.sandbox.mode !== "external";
    // The summary will be written to it after the last step, and would stand in the way of an undo.
    const errorFile = pathBelow(workspaceDir, linkTarget("/proc/self/fd/2") ?? "/");
    const record = await journal?.recordProgram({
      command: showCommand(command),
      sessionId,
      denies,
      isConfined,
      isOthers: (changed, isEdit) =>
        changed === errorFile || (isConfined && forbids(changed, isEdit)),
    });
    watched.start(record?.id ?? newCallId());
    const isClient = client?.name === basename(name);
    const ending = await host.runProgram?.({
      workspaceDir: dir,
      confinements,
      decide,
      homeDir,
      signal: watched.signal,
      argv: [path, ...(isClient ? client.sandbox_off_args : []), ...args],
      cwd: (isWithin(workspaceDir, here) && realOf(pathInView(dir, here))) || dir,
      env: { ...client?.env, ...client?.sandbox_off_env },
      onState: async (isRunning) => (isRunning ? record?.resume() : record?.pause()),
    });
    if (!ending) throw new Error("This host cannot run a program.");
    const wasStopped = watched.signal.aborted;
    watched.end();
    await record?.end(wasStopped ? "cancelled" : ending.exitCode === 0 ? "ok" : "failed");
    const changes = journal && (await changesOf(journal, sessionId, since));
    const notes = [
      ...made,
      ...ending.notes,
      ...(wasStopped ? ["the program was stopped from the console."] : []),
    ];
    return { ...ending, notes, sessionId, changes, refused: rules.refused() };
  } finally {
    watched.end();
    await journal?.close();
    await supervisor.close();
  }
}

function refuseIfReadOnly({ settings }: Config): void {
  if (settings.profile === "read-only")
    throw new ConfigError(
      'profile = "read-only" lets nothing run. Choose another profile. To keep a program from changing files, list them in policy.paths.read_only.',
    );
}
