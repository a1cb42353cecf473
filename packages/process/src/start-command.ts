import { randomUUID } from "node:crypto";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { ToolError } from "@yantra/core";
import { loadPart } from "@yantra/core/internal";
import { onExit } from "signal-exit";
import { startAttached } from "./attached/start-attached.js";
import {
  type Child,
  type Command,
  type Ending,
  type Environment,
  exitCodeOf,
  forwardOutput,
} from "./child.js";
import { descendantsOf } from "./descendants.js";
import { endTree, sendSignal } from "./end-tree.js";

/** Starts a command with all of the user's rights. Nothing that it starts outlives it, or this process. */
export async function startCommand(
  { argv, isBackground, attachment, onOutput }: Command,
  env: Environment,
  cwd: string,
): Promise<Child> {
  if (attachment) return startAttached(argv, attachment, env);
  const [program = "", ...args] = argv;
  const { execa } = await loadPart("execa", import("execa"));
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

  const { pid } = child;
  const tree = descendantsOf(pid, `YANTRA_COMMAND_ID=${id}`);
  const streams = forwardOutput(child, onOutput);
  const forgetExit = onExit(() => void tree("SIGKILL"));
  let isOver = false;

  async function end(): Promise<Ending> {
    // Not `await child`, which waits for the output to close: a background process holds it open.
    const exitCode = await new Promise<number>((resolve) => {
      child.once("exit", (code, signal) => resolve(exitCodeOf(code, signal)));
    });
    await drain(streams, 100);
    const endedLeftovers = await endTree(tree);
    await drain(streams, 250);
    isOver = true;
    for (const stream of streams) stream.destroy();
    forgetExit();
    return { exitCode, endedLeftovers };
  }
  return {
    ended: end(),
    stdin: child.stdin ?? undefined,
    stop: () => void (isOver || endTree(tree)),
    interrupt: () => void (isOver || sendSignal(-pid, "SIGINT")),
  };
}

async function drain(streams: readonly Readable[], atMostMs: number): Promise<void> {
  const signal = AbortSignal.timeout(atMostMs);
  await Promise.allSettled(streams.map((stream) => finished(stream, { signal, writable: false })));
}
