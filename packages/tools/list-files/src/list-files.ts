import { defineTool, type FileEntry, schema, type Tool } from "@yantra/core";
import { showControls } from "@yantra/text";

/** The `list_files` tool. */
export function createListFiles(): Tool {
  return defineTool({
    name: "list_files",
    description:
      "List a folder: a path a line, relative to the workspace. Folders end in a slash. " +
      "Links are shown but not followed.",
    safetyTier: "read_only",
    openWorld: false,
    timeoutMs: 10_000,
    input: schema(
      {
        name: "path",
        type: "string",
        description: 'The folder; "." is the workspace',
        required: true,
      },
      { name: "recursive", type: "boolean", description: "Enter subfolders (default false)" },
      {
        name: "max_depth",
        type: "integer",
        description: "Levels, when recursive (default 3)",
        minimum: 0,
      },
    ),
    effects: ({ path }) => [{ kind: "read", path }],

    async execute({ path, recursive, max_depth }, { files, maxOutputBytes }): Promise<string> {
      let text = "";
      for await (const entry of files.list(path, { maxDepth: recursive ? max_depth || 3 : 1 })) {
        text += `${lineFor(entry)}\n`;
        if (text.length > maxOutputBytes) break;
      }
      return text || "(empty directory)";
    },
  });
}

function lineFor({ path, type }: FileEntry): string {
  const name = type === "folder" ? `${path}/` : path;
  // A line break in a name must not pass for a second entry.
  return showControls(name, { oneLine: true }) === name ? name : JSON.stringify(name);
}
