// One program that the user has started, in a sandbox of its own.
import { ToolError } from "@yantra/core";
import { attach, attendedEnvironment, type Child, startCommand } from "@yantra/process/internal";
import type { SandboxedChild } from "@yantra/sandbox/internal";
import { openIndex, ownPath, programIn, programsPath } from "@yantra/workspace/internal";
import type { HostProgram, ProgramEnding } from "../host.js";
import type { Machine } from "./machine.js";
import { openSessionSandbox, type SessionSandbox, type Starter } from "./session-sandbox.js";

export async function runProgram(program: HostProgram, machine: Machine): Promise<ProgramEnding> {
  const { workspaceDir, confinements, cwd, homeDir, signal, onState } = program;
  const { stateDir, passEnv = [], sandbox: { mode } = {} } = machine.options;
  const env = { ...attendedEnvironment(process.env, passEnv), ...program.env };
  const starter: Starter = {
    quietSince: performance.now(),
    decide: program.decide,
    approve: () => Promise.reject(new ToolError("denied", "Nobody can be asked.")),
    progress: () => {},
    isOpen: () => true,
    assertOpen: () => {},
  };

  const index = openIndex(workspaceDir, machine.warn);
  let sandbox: SessionSandbox | undefined;
  let attachment: ReturnType<typeof attach> | undefined;
  const finding = mode === "external" ? undefined : machine.backend(workspaceDir);
  async function open(): Promise<SessionSandbox | undefined> {
    const backend = await finding;
    if (!backend) return undefined;
    return openSessionSandbox(
      backend,
      { workspaceDir, stateDir, confinements },
      { machine, index, env, homeDir, isAttended: true },
    );
  }

  try {
    [sandbox] = await Promise.all([open(), onState(true)]);
    const inside = (await finding)?.pathInside ?? programsPath;
    const argv = program.argv.with(0, inside(program.argv[0] ?? ""));
    attachment = attach({ workspaceDir: ownPath(workspaceDir), cwd: inside(cwd), argv });
    const { wrap } = attachment;
    const command = {
      argv,
      attachment: sandbox
        ? attachment
        : {
            ...attachment,
            wrap: (words: readonly string[]) => [...programIn(wrap(words), workspaceDir).argv],
          },
      isBackground: true,
      mayCommit: true,
      onOutput: () => undefined,
    };
    const child: Child & Partial<SandboxedChild> = sandbox
      ? (await sandbox.start(starter, command, env)).child
      : await startCommand(command, env, cwd);
    const { exitCode, stoppedBecause } = await attachment.follow(
      child,
      {
        async onSuspend(): Promise<void> {
          await child.catchUp?.();
          await onState(false);
        },
        async onResume(wasFrozen): Promise<void> {
          await child.catchUp?.(wasFrozen);
          await onState(true);
        },
      },
      signal,
    );
    const notes = sandbox?.takeNotes() ?? [];
    if (stoppedBecause) notes.push(`the sandbox stopped the program, since ${stoppedBecause}.`);
    return { exitCode, notes };
  } finally {
    await Promise.all([onState(false), sandbox?.close()]).finally(() => {
      index.close();
      return attachment?.close();
    });
  }
}
