import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { endTree, type SignalTree, sendSignal } from "@yantra/process/internal";
import { onExit } from "signal-exit";
import { readMessage } from "./read-message.js";

export interface ServerCommand {
  readonly command: string;
  readonly args?: readonly string[];
  readonly cwd?: string;
  /** Besides HOME, LOGNAME, PATH, SHELL, TERM and USER, which are all that it inherits. */
  readonly env?: Readonly<Record<string, string>>;
}

const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;
const GRACE_MS = 1000;

/** In place of the SDK's, which ends only its own child, and so leaves the server that `npx` started. */
export function processTransport(
  { command, args = [], cwd, env }: ServerCommand,
  onPrint: (text: string) => void,
): Transport {
  let unfinished = "";
  let child: ChildProcessWithoutNullStreams | undefined;
  let ended: Promise<unknown> | undefined;

  const signalGroup: SignalTree = (signal) =>
    child?.pid !== undefined && sendSignal(-child.pid, signal);

  function receive(chunk: string): void {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const message of lines.map(readMessage)) if (message) transport.onmessage?.(message);
    if (unfinished.length <= MAX_MESSAGE_BYTES) return;
    unfinished = "";
    onPrint("(It sent a message of over 64 MB.)");
    signalGroup("SIGKILL");
  }

  const transport: Transport = {
    async start(): Promise<void> {
      const started = spawn(command, args, {
        cwd,
        env: { ...getDefaultEnvironment(), ...env },
        detached: true,
      });
      child = started;
      await once(started, "spawn");
      started.stdin.on("error", () => {});
      started.stdout.setEncoding("utf8").on("data", receive);
      started.stderr.setEncoding("utf8").on("data", onPrint);
      const forget = onExit(() => void signalGroup("SIGKILL"));
      const drained = once(started, "close");
      ended = once(started, "exit").then(async () => {
        signalGroup("SIGKILL");
        await Promise.race([drained, delay(100)]);
        child = undefined;
        forget();
        for (const stream of started.stdio) stream?.destroy();
        transport.onclose?.();
      });
    },
    async send(message): Promise<void> {
      child?.stdin.write(serializeMessage(message));
    },
    async close(): Promise<void> {
      child?.stdin?.end();
      const timer = setTimeout(endTree, GRACE_MS, signalGroup, GRACE_MS);
      await ended;
      clearTimeout(timer);
    },
  };
  return transport;
}
