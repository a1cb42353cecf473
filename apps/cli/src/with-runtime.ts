import { constants } from "node:os";
import { createRuntime, loadConfig, type Registry, type TrustRequest } from "@yantra/runtime";
import { chooseWorkspace } from "@yantra/runtime/internal";
import { EXIT, exit } from "./exit.js";
import { configSources, type GlobalOptions } from "./global-options.js";
import { displayable, indent, printWarning } from "./terminal.js";

/** Runs a command's work on the runtime that the options describe, and closes that however it ends. */
export async function withRuntime(
  options: GlobalOptions,
  work: (registry: Registry) => Promise<number>,
): Promise<number> {
  const workspace = chooseWorkspace(options.workspace);
  const confirmTrust = process.stdin.isTTY && process.stderr.isTTY ? askForTrust : undefined;
  const config = await loadConfig({ ...configSources(options), workspace, confirmTrust });
  const runtime = await createRuntime({ workspace, config, agent: options.agent });
  runtime.warnings.forEach(printWarning);

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, async () => {
      const code = 128 + constants.signals[signal];
      process.exitCode ??= code;
      await runtime.close();
      // The work prints its cancelled calls first. If it is waiting for input, it is left.
      setImmediate(exit, code);
    });
  }
  try {
    return await work(runtime.registry);
  } finally {
    await runtime.close();
  }
}

async function askForTrust({ file, settings }: TrustRequest): Promise<boolean> {
  const { createInterface } = await import("node:readline");
  process.stderr.write(
    `${displayable(file)} loosens the rules:\n${indent(settings.join("\n"), 2)}\n`,
  );
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  prompt.on("SIGINT", () => {
    process.stderr.write("\n");
    exit(EXIT.interrupted);
  });
  const answer = await new Promise<string>((resolve) => {
    prompt.on("close", () => resolve(""));
    prompt.question("Trust these settings in this folder? [y/N] ", resolve);
  });
  prompt.close();
  return /^y(es)?$/i.test(answer.trim());
}
