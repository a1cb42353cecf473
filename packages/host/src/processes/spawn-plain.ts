import { randomUUID } from "node:crypto";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { ToolError } from "@yantra/core";
import type { Child, Command, Ending, Environment } from "@yantra/sandbox";
import { execa } from "execa";
import { onExit } from "signal-exit";
import { endFamily, signalFamily } from "./family.js";

/** Starts a command with no sandbox. */
export async function spawnPlain(
  { argv: [program = "", ...args], isBackground, onOutput }: Command,
  env: Environment,
  cwd: string,
): Promise<Child> {
  const id = randomUUID();
  const child = execa(program, args, {
    cwd,
    env: { ...env, YANTRA_COMMAND_ID: id },
    extendEnv: false,
    stdin: isBackground ? "pipe" : "ignore",
    // A session of its own: one group to end, and no terminal to prompt on.
    detached: true,
    buffer: false,
    reject: false,
  });
  if (child.pid === undefined) {
    const { originalMessage } = await child;
    throw new ToolError("failed", `Cannot start ${program}: ${originalMessage}`);
  }

  const family = { leader: child.pid, mark: `YANTRA_COMMAND_ID=${id}` };
  const streams = (["stdout", "stderr"] as const).map((name) =>
    child[name].on("data", (chunk: Buffer) => onOutput(name, chunk)),
  );
  const forgetExit = onExit(() => void signalFamily(family, "SIGKILL"));
  let isOver = false;

  async function end(): Promise<Ending> {
    // Not `await child`, which waits for the output to close: a background process holds it open.
    const exitCode = await new Promise<number>((resolve) => {
      child.once("exit", (code, signal) =>
        resolve(code ?? 128 + constants.signals[signal ?? "SIGKILL"]),
      );
    });
    await drain(streams, 100);
    const endedLeftovers = await endFamily(family);
    await drain(streams, 250);
    isOver = true;
    for (const stream of streams) stream.destroy();
    forgetExit();
    return { exitCode, endedLeftovers };
  }
  return {
    ended: end(),
    stdin: child.stdin ?? undefined,
    stop: () => void (isOver || endFamily(family)),
  };
}

async function drain(streams: readonly Readable[], atMostMs: number): Promise<void> {
  const signal = AbortSignal.timeout(atMostMs);
  await Promise.allSettled(streams.map((stream) => finished(stream, { signal, writable: false })));
}
