// Runs a command in a terminal, which it joins to its own input and output. It runs where the command does,
// since a terminal that was made outside the sandbox could not be the command's /dev/tty.
import { closeSync, constants, openSync, readSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import type * as NodePty from "@lydell/node-pty";

const RETRY_MS = 5;

function relay([library = "", columns, rows, program = "", ...args]: readonly string[]): void {
  const { spawn }: typeof NodePty = createRequire(library)(library);
  process.on("SIGCHLD", drain).on("SIGTERM", () => terminal.kill("SIGHUP"));
  const size = { cols: Number(columns), rows: Number(rows) };
  const terminal = spawn(program, args, {
    ...size,
    name: "xterm-256color",
    encoding: null,
  }) as NodePty.IPty & { fd: number; ptsName: string };
  // Once nobody holds the command's end open, what is still in the terminal may be lost.
  let held: number | undefined = openSync(terminal.ptsName, constants.O_RDWR | constants.O_NOCTTY);

  /** node-pty stops reading a moment after the exit, however much is left. */
  function drain(): void {
    const buffer = Buffer.alloc(65_536);
    try {
      for (let count = 1; count > 0; ) {
        count = readSync(terminal.fd, buffer);
        process.stdout.write(Buffer.from(buffer.subarray(0, count)));
      }
    } catch {
      // It is empty.
    }
    if (held !== undefined) closeSync(held);
    held = undefined;
  }

  /** node-pty's own write blocks while the terminal is full, and so would stop the reading that empties it. */
  function type(bytes: Buffer): void {
    let count = 0;
    try {
      count = writeSync(terminal.fd, bytes);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return;
    }
    if (count === bytes.length) return void process.stdin.resume();
    process.stdin.pause();
    setTimeout(type, RETRY_MS, bytes.subarray(count));
  }

  process.stdin.on("data", type);
  terminal.onData((chunk) => process.stdout.write(chunk));
  terminal.onExit(({ exitCode, signal }) =>
    process.stdout.write("", () => process.exit(signal ? 128 + signal : exitCode)),
  );
}

if (process.argv.length > 5) {
  // `pkill node` must miss it.
  process.title = "yantra-terminal";
  relay(process.argv.slice(2));
}
