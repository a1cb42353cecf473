import { randomUUID } from "node:crypto";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { type CommandResult, ToolError } from "@yantra/core";
import { execa } from "execa";
import { onExit } from "signal-exit";
import { asOwnChange } from "../files/seen-files.js";
import { outputBudget, writeOutput } from "../saved-output.js";
import type { Scope } from "../scope.js";
import { capture } from "./capture.js";
import { commandEnvironment } from "./environment.js";
import { endFamily, signalFamily } from "./family.js";
import type { Shell } from "./shell.js";

interface RunOptions {
  readonly shell: Shell;
  readonly passEnv: readonly string[];
}

export async function run(
  scope: Scope,
  command: string,
  options: RunOptions,
): Promise<CommandResult> {
  await scope.permit({ effect: { kind: "exec", command } });
  return asOwnChange(scope.session, undefined, () => runPermitted(scope, command, options));
}

async function runPermitted(
  scope: Scope,
  command: string,
  { shell, passEnv }: RunOptions,
): Promise<CommandResult> {
  scope.assertOpen();

  const id = randomUUID();
  const child = execa(shell.path, [...shell.args, command], {
    cwd: scope.workspaceDir,
    env: { ...commandEnvironment(process.env, passEnv), YANTRA_COMMAND_ID: id },
    extendEnv: false,
    stdin: "ignore",
    // A session of its own: one group to end, and no terminal to prompt on.
    detached: true,
    buffer: false,
    reject: false,
  });
  if (child.pid === undefined) {
    const { originalMessage } = await child;
    throw new ToolError("failed", `Cannot start ${shell.name}: ${originalMessage}`);
  }

  const family = { leader: child.pid, mark: `YANTRA_COMMAND_ID=${id}` };
  const streams = [child.stdout, child.stderr];
  const budget = outputBudget();
  const stdout = capture(child.stdout, scope.maxOutputBytes, () => writeOutput(scope, budget));
  const stderr = capture(child.stderr, scope.maxOutputBytes, () => writeOutput(scope, budget));
  const forgetExit = onExit(() => void signalFamily(family, "SIGKILL"));
  const forgetClose = scope.onClose(() => endFamily(family));

  // Not `await child`, which waits for the output to close: a background process holds it open.
  const exitCode = await new Promise<number>((resolve) => {
    child.once("exit", (code, signal) =>
      resolve(code ?? 128 + constants.signals[signal ?? "SIGKILL"]),
    );
  });
  await drain(streams, 100);
  const endedLeftovers = await endFamily(family);
  await drain(streams, 250);

  for (const stream of streams) stream.destroy();
  forgetExit();
  forgetClose();
  return { exitCode, stdout: stdout(), stderr: stderr(), endedLeftovers };
}

async function drain(streams: readonly Readable[], atMostMs: number): Promise<void> {
  const signal = AbortSignal.timeout(atMostMs);
  await Promise.allSettled(streams.map((stream) => finished(stream, { signal, writable: false })));
}
