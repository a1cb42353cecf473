#!/usr/bin/env node
import { assertSupportedSystem } from "@yantra/workspace";
import { EXIT, exit, exitCodeFor } from "./exit.js";
import { runProgram } from "./program.js";
import { printError } from "./terminal.js";

function fail(error: unknown): void {
  printError(error instanceof Error ? error.message : String(error));
  exit(exitCodeFor(error));
}

process.on("uncaughtException", fail);
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, as `head` does, must not stop a batch halfway.
  if (error.code === "EPIPE") return;
  printError(`Cannot write the output: ${error.message}`);
  process.exit(EXIT.failed);
});
process.stderr.on("error", () => {});

async function main(): Promise<number> {
  assertSupportedSystem();
  return runProgram(process.argv);
}

main().then(exit, fail);
