import type { Socket } from "node:net";
import { ToolError } from "@yantra/core";
import type { Command, Ending, Environment } from "@yantra/process/internal";
import type { ConfinedChild } from "../backend.js";
import { FRAME, HEADER_BYTES, lineOf, type Request } from "./frames.js";
import type { Box } from "./launch.js";

/** The process inside a sandbox that starts its commands, one at a time. */
export interface Runner {
  run(command: Command, env: Environment): ConfinedChild;
  isAlive(): boolean;
  close(): Promise<void>;
}

const MAX_FRAME_BYTES = 1024 * 1024;
/** After this long, a runner that was told to stop a command is ended along with it. */
const PATIENCE_MS = 1500;

/** Commands can get at the runner, so nothing that it sends is trusted to be well formed. */
export async function connectRunner({ child, ended, kill, hasMade }: Box): Promise<Runner> {
  let onFrame: (type: number, payload: Buffer) => void = () => {};
  let held: Buffer = Buffer.alloc(0);
  child.stdout.on("data", (chunk: Buffer) => {
    held = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
    while (held.length >= HEADER_BYTES) {
      const end = HEADER_BYTES + held.readUInt32LE(1);
      if (end > MAX_FRAME_BYTES) {
        held = Buffer.alloc(0);
        return kill();
      }
      if (held.length < end) return;
      onFrame(held[0] ?? 0, held.subarray(HEADER_BYTES, end));
      held = held.subarray(end);
    }
  });
  let complaint = "";
  child.stderr.on("data", (chunk: Buffer) => {
    complaint = (complaint + chunk).slice(0, 500);
  });

  let isAlive = true;
  let onDeath = (): void => {};
  const gone = ended
    .catch(() => {})
    .then(() => {
      isAlive = false;
      onDeath();
    });
  /** An idle sandbox does not keep the program running. */
  function hold(isHeld: boolean): void {
    for (const handle of [child, child.stdout as Socket, child.stderr as Socket])
      handle[isHeld ? "ref" : "unref"]();
  }
  const send = (request: Request): void => void child.stdin.write(lineOf(request));

  await new Promise<void>((resolve, reject) => {
    onFrame = () => resolve();
    onDeath = () =>
      reject(new ToolError("failed", `The sandbox did not start: ${complaint.trim()}`));
  });

  return {
    isAlive: () => isAlive,
    run({ argv, onOutput }: Command, env: Environment): ConfinedChild {
      let timer: NodeJS.Timeout | undefined;
      let isRunning = true;
      hold(true);
      const finished = new Promise<Ending>((resolve) => {
        onDeath = () => resolve({ exitCode: 137, endedLeftovers: false });
        onFrame = (type, payload) => {
          if (!isRunning) return;
          if (type !== FRAME.ended)
            return void onOutput(type === FRAME.stdout ? "stdout" : "stderr", payload);
          resolve({ exitCode: payload[0] ?? 0, endedLeftovers: payload[1] === 1 });
        };
      });
      send({ argv, env });
      return {
        hasMade,
        kill,
        ended: finished.finally(() => {
          isRunning = false;
          clearTimeout(timer);
          hold(false);
        }),
        stop(): void {
          if (!isRunning || timer) return;
          send("stop");
          timer = setTimeout(kill, PATIENCE_MS);
        },
      };
    },
    async close(): Promise<void> {
      hold(true);
      kill();
      await gone;
    },
  };
}
