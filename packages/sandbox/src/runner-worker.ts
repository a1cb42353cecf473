// Runs inside the sandbox, and starts its commands one at a time. It has no more rights than they do.

import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { endTree, exitCodeOf, sendSignal } from "@yantra/process/internal-ending";
import { FRAME, HEADER_BYTES, type Request } from "./backends/bubblewrap/frames.js";
import { openPipes } from "./backends/bubblewrap/pipes.js";

/** After bubblewrap's own, this is the first process in the sandbox. */
const OWN_PID = 2;
const DRAIN_MS = 100;
/** Some programs' helpers, such as Python's fork server, end by themselves just after the program. */
const HELPERS_MS = 400;

function send(type: number, payload: Uint8Array): void {
  const header = Buffer.alloc(HEADER_BYTES, type);
  header.writeUInt32LE(payload.length, 1);
  process.stdout.write(Buffer.concat([header, payload]));
}

const hasCompany = (): boolean => readdirSync("/proc").some((name) => Number(name) > OWN_PID);

/** Every other process here is the command's, however it has tried to get away. */
const endOthers = (): Promise<boolean> =>
  endTree((signal) => hasCompany() && sendSignal(-1, signal));

async function run({
  argv: [program = "", ...args],
  env,
}: Exclude<Request, "stop">): Promise<void> {
  const pipes = openPipes();
  const stdio = ["ignore" as const, ...(pipes?.writers ?? (["pipe", "pipe"] as const))];
  const child = spawn(program, args, { env, detached: true, stdio });
  pipes?.release();
  const closed = Promise.all(
    (pipes?.readers ?? [child.stdout, child.stderr]).map((stream, at) => {
      stream?.on("data", (chunk: Buffer) => send(at === 0 ? FRAME.stdout : FRAME.stderr, chunk));
      return new Promise((resolve) => stream?.on("close", resolve));
    }),
  );
  const exitCode = await new Promise<number>((resolve) => {
    child.on("exit", (code, signal) => resolve(exitCodeOf(code, signal)));
    child.on("error", ({ message }) => {
      send(FRAME.stderr, Buffer.from(`${message}\n`));
      resolve(127);
    });
  });
  // A process that was left running holds the output open.
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, DRAIN_MS);
    void closed.then(() => resolve(clearTimeout(timer)));
  });
  for (const end = performance.now() + HELPERS_MS; hasCompany() && performance.now() < end; )
    await new Promise((resolve) => setTimeout(resolve, 5));
  const hadLeftovers = await endOthers();
  await closed;
  send(FRAME.ended, Uint8Array.of(exitCode, hadLeftovers ? 1 : 0));
}

// Anywhere else, signalling every process would be a disaster.
if (process.pid === OWN_PID && process.ppid === 1) {
  // `pkill node` must miss it, and SIGUSR1 must not open a debugger.
  process.title = "yantra-runner";
  for (const signal of ["SIGUSR1", "SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => {});
  createInterface({ input: process.stdin })
    .on("line", (line) => {
      const request: Request = JSON.parse(line);
      void (request === "stop" ? endOthers() : run(request));
    })
    .on("close", () => process.exit());
  send(FRAME.ready, new Uint8Array());
}
