import {
  type CallObserver,
  createRuntime,
  type Runtime,
  type RuntimeOptions,
} from "@yantra/runtime";
import { draftOptions } from "./draft-options.js";
import { exit } from "./exit.js";
import type { GlobalOptions } from "./global-options.js";
import { completeAdvice } from "./hints.js";
import { shieldFromPlugins } from "./plugin-shield.js";
import { onStopSignal } from "./stop-signals.js";
import { printNote, printWarning } from "./terminal.js";
import { loadWorkspace } from "./workspace.js";

interface Manner extends Pick<RuntimeOptions, "observers"> {
  readonly canAsk?: boolean;
  /** Where a model chooses the calls, what was typed before a question is no answer to it. */
  readonly dropsTypeAhead?: boolean;
  /** Starts the work without waiting for other MCP servers. */
  readonly mountsInBackground?: boolean;
  /** Hears of Ctrl-C. True means that the command goes on. */
  takesInterrupt?(): boolean;
  /** Ends the work on a signal, before the runtime closes. */
  windUp?(): Promise<unknown>;
}

/** With no terminal to ask on, a question is asked only of a console. The command would seem to hang. */
const WAIT_NOTICE: CallObserver = {
  onEvent({ kind, tool }): void {
    if (kind === "asked")
      printNote(`${tool} waits for approval. Answer in the console, or with \`yantra approvals\`.`);
  },
};

/** Runs a command's work on the runtime that the options describe, and closes that however it ends. */
export async function withRuntime(
  options: GlobalOptions,
  work: (runtime: Runtime, place: Awaited<ReturnType<typeof loadWorkspace>>) => Promise<number>,
  {
    canAsk = true,
    dropsTypeAhead = false,
    observers,
    mountsInBackground,
    takesInterrupt,
    windUp,
  }: Manner = {},
): Promise<number> {
  const { workspace, config } = await loadWorkspace(options);
  if (config.settings.plugins.length > 0) shieldFromPlugins();
  const runtime = await createRuntime({
    workspace,
    config,
    agent: options.agent,
    ...draftOptions(options),
    observers: canAsk && !process.stderr.isTTY ? [...(observers ?? []), WAIT_NOTICE] : observers,
    mountsInBackground,
    onWarning: (message) => printWarning(completeAdvice(message, options)),
    approve:
      canAsk && process.stderr.isTTY
        ? (await import("./approval-prompt.js")).terminalApprover(dropsTypeAhead)
        : undefined,
  });
  runtime.warnings.forEach(printWarning);

  onStopSignal(async (code) => {
    await windUp?.();
    await runtime.close();
    // The work prints its cancelled calls first. If it is waiting for input, it is left.
    setImmediate(exit, code);
  }, takesInterrupt);
  try {
    return await work(runtime, { workspace, config });
  } finally {
    await runtime.close();
  }
}
