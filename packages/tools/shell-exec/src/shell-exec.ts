import { defineTool, schema, type Tool, type ToolOutput } from "@yantra/core";
import { fitStreams } from "./fit-streams.js";

export interface ShellExecOptions {
  /** For a call that gives no `timeout_secs`. Default 60. */
  readonly timeoutSecs?: number;
}

const TIMEOUT_NOTE =
  "for more time pass timeout_secs (up to 600), or background: true. Its default is tools.shell.timeout_secs.";

/** The `shell_exec` tool. */
export function createShellExec({ timeoutSecs = 60 }: ShellExecOptions = {}): Tool {
  return defineTool({
    name: "shell_exec",
    description:
      "Run a bash command in the workspace, for builds, tests and git. Pipes, chains and redirects " +
      "may be refused. To read, search or change files, use the file tools.",
    safetyTier: "privileged",
    timeoutMs: ({ timeout_secs = timeoutSecs }) => timeout_secs * 1000,
    input: schema(
      { name: "command", type: "string", description: "The command", required: true },
      {
        name: "timeout_secs",
        type: "integer",
        description: `Time limit (default ${timeoutSecs})`,
        minimum: 1,
        maximum: 600,
      },
      {
        name: "background",
        type: "boolean",
        description: "Keep it running, as for a server; see shell_process",
      },
      {
        name: "outside_sandbox",
        type: "boolean",
        description: "Only if the sandbox blocks it. Asks the user",
      },
    ),
    effects: ({ command, background, outside_sandbox }) => [
      {
        kind: "exec",
        command,
        ...(background && { background }),
        ...(outside_sandbox && { outsideSandbox: true }),
      },
    ],
    // The effect says it all.
    preview: () => "",

    async execute(input, { processes, signal, maxOutputBytes }): Promise<ToolOutput> {
      const options = { outsideSandbox: input.outside_sandbox };
      if (input.background) {
        const { id } = await processes.start(input.command, options);
        return `process: ${id}\nRead its output, or stop it, with shell_process.\n`;
      }
      const { exitCode, stdout, stderr, notes } = await processes.run(input.command, options);
      const timedOut = signal.reason?.code === "timeout" ? [TIMEOUT_NOTE] : [];
      const note = [...notes, ...timedOut].map((text) => `note: ${text}\n`).join("");
      const report = ([out = "", err = ""]: readonly string[]): string =>
        `exit_code: ${exitCode}\nstdout:\n${asLines(out)}stderr:\n${note ? asLines(err) + note : err}`;

      // The two bytes are for the line ends that asLines may add.
      const room = maxOutputBytes - Buffer.byteLength(report([])) - 2;
      const { texts, truncated } = fitStreams([stdout, stderr], Math.max(room, 0));
      return { text: report(texts), truncated };
    },
  });
}

function asLines(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}
