import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Settings } from "@yantra/runtime";
import { exec as runProgram } from "@yantra/runtime/exec";
import { showCommand } from "@yantra/text";
import { draftOptions } from "../../draft-options.js";
import { UsageError } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { completeAdvice } from "../../hints.js";
import { jsonLine, printError, printNote, printWarning } from "../../terminal.js";
import { loadWorkspace } from "../../workspace.js";
import { summariseDraft } from "../draft/summary.js";
import { summaryOf } from "./summary.js";

export async function exec(
  options: GlobalOptions & { readonly client?: string },
  command: readonly string[],
): Promise<number> {
  // Otherwise an option of the program's, such as --json, would silently be taken for Yantra's.
  if (`${process.argv.slice(-command.length)}` !== `${command}`)
    throw new UsageError("Put -- before the command, and Yantra's options before that.");
  const { workspace, config } = await loadWorkspace(options);
  if (options.workspace === undefined && options.config === undefined)
    refuseIfBelowRules(workspace);
  // The program has the screen, so these wait for its end.
  const warnings = new Set<string>();
  try {
    const report = await runProgram({
      workspace,
      config,
      command,
      client: options.client,
      ...draftOptions(options),
      sessionId: options.session,
      onWarning: (message) => void warnings.add(message),
      onReady: ({ client }) => options.json || printNote(introduction(config.settings, client)),
    });
    if (options.json) process.stderr.write(jsonLine(report));
    else printNote(summaryOf(report, options));
    await summariseDraft({ workspace, config }, options, "yantra: ");
    return report.exitCode;
  } catch (error) {
    const { name, message, exitCode } = Object(error);
    if (name !== "ProgramError") throw error;
    printError(message);
    return exitCode;
  } finally {
    for (const warning of warnings) printWarning(completeAdvice(warning, options));
  }
}

/** Settings are not looked for in parent folders, and a full-screen program would hide a warning. */
function refuseIfBelowRules(workspace: string): void {
  let folder = workspace;
  while (!existsSync(join(folder, "yantra.toml"))) {
    if (folder === dirname(folder)) return;
    folder = dirname(folder);
  }
  if (folder === workspace) return;
  throw new UsageError(
    `The rules in ${join(folder, "yantra.toml")} would not apply, since the workspace would be this subfolder. ` +
      `To apply them and still start here, add \`${showCommand(["--workspace", folder])}\`. To go without, add \`--workspace .\`.`,
  );
}

function introduction({ sandbox }: Settings, client: string | undefined): string {
  const isExternal = sandbox.mode === "external";
  const rules = isExternal
    ? 'sandbox.mode is "external", so no path rule, host rule or command list applies.'
    : sandbox.network === "open"
      ? 'The path rules apply to the program, and to all that it starts. The command lists do not, nor do the host rules, since sandbox.network is "open".'
      : "The path and host rules apply to the program, and to all that it starts. The command lists do not.";
  const home = client
    ? `\nyantra: ${client} has a private copy of its settings and login. It can read its own key.`
    : "";
  return `yantra: ${rules}${home}`;
}
