import { type Effect, ToolError } from "@yantra/core";
import {
  type Child,
  type Command,
  commandEnvironment,
  type Environment,
  findProgram,
  inTerminal,
  startCommand,
  terminalEnvironment,
  withState,
} from "@yantra/process/internal";
import type { Backend, SandboxedChild } from "@yantra/sandbox/internal";
import {
  mayUseGit,
  ownPath,
  programIn,
  programsPath,
  type WorkspaceIndex,
} from "@yantra/workspace/internal";
import { assertWorkspace } from "../assert-workspace.js";
import type { SessionView } from "../host.js";
import { explainInOverlay } from "../overlay-limits.js";
import type { Scope } from "../scope.js";
import { createKeptState } from "./kept-state.js";
import type { Machine } from "./machine.js";
import type { SessionSandbox } from "./session-sandbox.js";

/** A command that has been permitted. */
export type Permitted = Extract<Effect, { kind: "exec" }>;

export interface Launched {
  readonly child: Child;
  /** What the sandbox has refused or undone, and what was not kept. Pass the output of a command that failed. */
  notes(failure?: string): string[];
}

/** Starts one session's commands, in its sandbox where there is one. */
export interface Launcher {
  start(scope: Scope, permitted: Permitted, onOutput: Command["onOutput"]): Promise<Launched>;
  close(): Promise<void>;
}

const EDITORS = ["vi", "nano"];
const NO_EDITOR =
  "git will open no editor, and goes on with the text that it offers. One needs vi or nano, installed and in tools.shell.allow.";

export function createLauncher(
  machine: Machine,
  index: WorkspaceIndex,
  view: SessionView,
): Launcher {
  const kept = createKeptState(view);
  let opened: Promise<SessionSandbox> | undefined;
  let isClosed = false;
  const current = (): Promise<SessionSandbox | undefined> | undefined =>
    opened?.catch(() => undefined);

  /** Runs `use` on the session's sandbox, which it opens if there is none or that one has died. */
  async function withSandbox<T>(
    backend: Backend,
    scope: Scope,
    env: Environment,
    use: (sandbox: SessionSandbox) => Promise<T>,
  ): Promise<T> {
    const before = opened;
    const old = await current();
    if (old?.isAlive()) return use(old);
    const { inStartingTurn, openSessionSandbox } = await import("./session-sandbox.js");
    return inStartingTurn(scope, async () => {
      if (isClosed) throw new ToolError("cancelled", "The session has ended.");
      if (opened === before || !opened) {
        opened = Promise.resolve(old?.close()).then(() =>
          openSessionSandbox(backend, scope, { machine, index, env }),
        );
      }
      const sandbox = await opened;
      view.sandbox = sandbox;
      return use(sandbox);
    });
  }

  async function startIn(
    backend: Backend | undefined,
    scope: Scope,
    text: string,
    command: Command,
    env: Environment,
  ): Promise<Launched> {
    scope.assertOpen();
    if (!backend) {
      const { argv, cwd } = programIn(command.argv, scope.workspaceDir);
      return { child: await startCommand({ ...command, argv }, env, cwd), notes: () => [] };
    }
    return withSandbox(backend, scope, env, async (sandbox) => {
      const { child, gate } = await sandbox.start(scope, command, env);
      return {
        child,
        notes(failure?: string): string[] {
          const refusals = gate.takeRefusals();
          const guess =
            failure !== undefined && refusals.length === 0 && sandbox.explain(text, failure);
          return [...refusals, ...sandbox.takeNotes(), ...(guess ? [guess] : [])];
        },
      };
    });
  }

  return {
    async start(
      scope,
      { command, cwd, background = false, outsideSandbox, tty, keepState },
      onOutput,
    ): Promise<Launched> {
      assertWorkspace(scope.workspaceDir);
      const backend = outsideSandbox ? undefined : await machine.backendToUse(scope.workspaceDir);
      const shell = machine.shell();
      const folder = kept.startFolder(scope, cwd, backend !== undefined);
      // Variables could make an approved command do something else, and outside they could pick up secrets.
      const keeps = Boolean(keepState && !outsideSandbox);
      const { reader, ...prepared } = withState(shell, command, {
        folder: folder && (backend?.pathInside ?? programsPath)(folder),
        variables: keeps ? kept.variables : new Map(),
        reports: keeps && !background,
      });
      const usual = commandEnvironment(variablesFor(scope), machine.options.passEnv ?? []);
      const [editor, mayCommit] = [
        tty ? await permittedEditor(scope) : undefined,
        tty && mayUseGit(command),
      ];
      const env = { ...(tty ? terminalEnvironment(usual, editor) : usual), ...prepared.env };
      const argv = [shell.path, ...shell.args, prepared.command];
      const { child, notes } = await startIn(
        backend,
        scope,
        command,
        {
          ...(tty ? inTerminal(argv) : { argv }),
          isBackground: background,
          mayCommit,
          onOutput: (stream, chunk) =>
            onOutput(stream, reader && stream === "stdout" ? reader.filter(chunk) : chunk),
        },
        env,
      );

      const own: string[] = mayCommit && !editor ? [NO_EDITOR] : [];
      const ended = markingChanges(scope, child).then(async (ending) => {
        if (ending.stoppedBecause)
          own.push(
            `the sandbox stopped the command, since ${ending.stoppedBecause}. Run it again.`,
          );
        const { rest, state } = reader?.finish() ?? {};
        if (rest?.length) void onOutput("stdout", rest);
        if (reader)
          own.push(
            ...(await kept.update(scope, command, folder, scope.isOpen() ? state : undefined)),
          );
        return ending;
      });
      return {
        child: { ...child, ended },
        notes(failure): string[] {
          const limit = explainInOverlay(scope.workspaceDir, failure ?? "");
          return [...own.splice(0), ...(limit ? [...notes(), limit] : notes(failure))];
        },
      };
    },
    async close(): Promise<void> {
      isClosed = true;
      await (await current())?.close();
    },
  };
}

/** An editor can run any command, so a terminal gets one only if the policy would let it be started by name. */
async function permittedEditor({ workspaceDir, decide }: Scope): Promise<string | undefined> {
  for (const command of EDITORS.filter((name) => findProgram(name, ownPath(workspaceDir)))) {
    if ((await decide({ effect: { kind: "exec", command }, unforeseen: true })).verdict === "allow")
      return command;
  }
  return undefined;
}

/** The call is not quiet while its command runs. */
function markingChanges(
  scope: Scope,
  child: Child & Partial<Pick<SandboxedChild, "quietSince">>,
): Child["ended"] {
  scope.quietSince = Number.POSITIVE_INFINITY;
  return child.ended.finally(() => {
    scope.quietSince = child.quietSince?.() ?? performance.now();
  });
}

/** This process's variables without the plugins' secrets, which no setting passes on. */
function variablesFor({ secrets }: Scope): NodeJS.ProcessEnv {
  if (!secrets?.names.size) return process.env;
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !secrets.names.has(name)),
  );
}
