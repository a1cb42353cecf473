import {
  defineTool,
  type ProcessOutput,
  type ProcessState,
  schema,
  type Tool,
  ToolError,
} from "@yantra/core";

/** For the state and the notes. */
const FRAME_BYTES = 2048;
const MAX_COMMAND_LENGTH = 200;

/** The `shell_process` tool. */
export function createShellProcess(): Tool {
  return defineTool({
    name: "shell_process",
    description:
      "For commands that shell_exec started in the background: list them, read new output, write to stdin, or stop one.",
    safetyTier: "privileged",
    timeoutMs: ({ wait_secs = 0 }) => (wait_secs + 10) * 1000,
    input: schema(
      { name: "action", type: "string", enum: ["list", "read", "write", "stop"], required: true },
      { name: "id", type: "string" },
      { name: "input", type: "string", description: "For write; end a line with \\n" },
      {
        name: "wait_secs",
        type: "number",
        description: "Wait this long for output or exit",
        minimum: 0,
        maximum: 600,
      },
    ),
    effects: ({ action }) => [
      {
        kind: "use",
        service: "processes",
        access: action === "list" || action === "read" ? "read" : "write",
      },
    ],

    async execute(
      { action, id, input, wait_secs = 0 },
      { processes, maxOutputBytes },
    ): Promise<string> {
      if (action === "list")
        return (await processes.list()).map(lineFor).join("") || "(no background processes)";
      if (id === undefined)
        throw new ToolError(
          "invalid_input",
          `"${action}" needs an id. The action "list" gives them.`,
        );
      if (action === "write") {
        if (input === undefined) throw new ToolError("invalid_input", '"write" needs an input.');
        await processes.write(id, input);
      }
      if (action === "stop") await processes.stop(id);
      const maxBytes = Math.max(maxOutputBytes - FRAME_BYTES, maxOutputBytes >> 1);
      return report(await processes.read(id, { waitMs: wait_secs * 1000, maxBytes }));
    },
  });
}

function lineFor({ id, exitCode, command }: ProcessState): string {
  const shown =
    command.length > MAX_COMMAND_LENGTH ? `${command.slice(0, MAX_COMMAND_LENGTH)}…` : command;
  return `${id} ${exitCode === undefined ? "running" : `exited ${exitCode}`}: ${shown.replace(/\s+/g, " ")}\n`;
}

function report({ id, exitCode, text, droppedBytes, waitingBytes, notes }: ProcessOutput): string {
  const state = exitCode === undefined ? "state: running" : `state: exited\nexit_code: ${exitCode}`;
  const remarks = [
    ...(droppedBytes > 0
      ? [
          `${droppedBytes} earlier bytes were dropped. Read more often, or send the output to a file.`,
        ]
      : []),
    ...(waitingBytes > 0 ? [`${waitingBytes} more bytes are waiting. Read again.`] : []),
    ...notes,
  ].map((note) => `note: ${note}\n`);
  const lines = text === "" || text.endsWith("\n") ? text : `${text}\n`;
  return `process: ${id}\n${state}\noutput:\n${lines}${remarks.join("")}`;
}
