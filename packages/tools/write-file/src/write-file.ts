import {
  appendNotes,
  defineTool,
  schema,
  type Tool,
  ToolError,
  type ToolOutput,
} from "@yantra/core";
import { readMarksWarning, unifiedDiff } from "@yantra/text";
import { habits } from "./habits.js";

/** The `write_file` tool. */
export function createWriteFile(): Tool {
  return defineTool({
    name: "write_file",
    description:
      "Create a file, replace all of its content, or append to it. Makes missing folders. " +
      "To change a part, use edit_file.",
    safetyTier: "side_effecting",
    openWorld: false,
    timeoutMs: 10_000,
    input: schema(
      {
        name: "path",
        type: "string",
        description: "Relative to the workspace, or absolute",
        required: true,
      },
      { name: "content", type: "string", description: "The text to write", required: true },
      { name: "append", type: "boolean", description: "Add to the end (default false)" },
    ),
    habits,
    effects: ({ path }) => [{ kind: "write", path }],
    async preview({ path, content, append }, files): Promise<string> {
      const old = await files.readText(path).catch(() => undefined);
      const [before, added] = [old ?? "", content].map((text) => text.replaceAll("\r\n", "\n")) as [
        string,
        string,
      ];
      const diff = await unifiedDiff(before, append ? before + added : added);
      return old === undefined ? `(there is no text there now)\n${diff}` : diff;
    },

    async execute({ path, content, append }, { files }): Promise<ToolOutput> {
      if (!content.isWellFormed()) {
        throw new ToolError(
          "invalid_input",
          "The content holds half of a surrogate pair, which UTF-8 cannot store. Nothing was written.",
        );
      }
      const written = await files.write(path, content, { append });
      const text = `${append ? "appended" : "wrote"} ${written.bytes} bytes to ${written.path}`;
      return {
        text: appendNotes(text, [readMarksWarning(content), ...(written.notes ?? [])]),
        data: { path: written.path, bytes: written.bytes },
      };
    },
  });
}
