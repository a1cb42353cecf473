import { defineTool, schema, type Tool, type ToolOutput } from "@yantra/core";
import { fitStreams } from "./fit-streams.js";

export interface ShellExecOptions {
  /** For a call that gives no `timeout_secs`. Default 60. */
  readonly timeoutSecs?: number;
}

const LEFTOVERS_NOTE =
  "note: the command left background processes running, and they were ended.\n";
const TIMEOUT_NOTE =
  "note: for more time pass timeout_secs (up to 600); its default is tools.shell.timeout_secs.\n";

/** The `shell_exec` tool. */
export function createShellExec({ timeoutSecs = 60 }: ShellExecOptions = {}): Tool {
  return defineTool({
    name: "shell_exec",
    description:
      "Run a bash command in the workspace, for builds, tests and git. It gets no input, and " +
      "nothing it starts outlives it. Pipes, chains and redirects may be refused. To read or " +
      "write a file, use the file tools.",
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
    ),
    effects: ({ command }) => [{ kind: "exec", command }],

    async execute({ command }, { processes, signal, maxOutputBytes }): Promise<ToolOutput> {
      const { exitCode, stdout, stderr, endedLeftovers } = await processes.run(command);
      const timedOut = signal.reason?.code === "timeout" ? TIMEOUT_NOTE : "";
      const note = endedLeftovers && !signal.aborted ? LEFTOVERS_NOTE : timedOut;
      const report = ([out = "", err = ""]: readonly string[]): string =>
        `exit_code: ${exitCode}\nstdout:\n${asLines(out)}stderr:\n${note ? asLines(err) + note : err}`;

      // The two bytes are for the line ends that asLines may add.
      const room = maxOutputBytes - report([]).length - 2;
      const { texts, truncated } = fitStreams([stdout, stderr], Math.max(room, 0));
      return { text: report(texts), truncated };
    },
  });
}

function asLines(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}
