import { defineTool, schema, type Tool, type ToolOutput } from "@yantra/core";
import { keepStart, readLines, TRUNCATION_MARK } from "@yantra/text";

const DEFAULT_LIMIT = 2000;
/** For the mark, and the line that says how to go on. */
const NOTE_BYTES = 100;

/** The `read_file` tool. */
export function createReadFile(): Tool {
  return defineTool({
    name: "read_file",
    description:
      "Read a text file. Each line comes with its number and a tab, which are not part of the file. " +
      "For a folder, use list_files.",
    safetyTier: "read_only",
    openWorld: false,
    timeoutMs: 10_000,
    input: schema(
      {
        name: "path",
        type: "string",
        description: "Relative to the workspace, or absolute",
        required: true,
      },
      {
        name: "offset",
        type: "integer",
        description: "First line, from 1 (default 1)",
        minimum: 0,
      },
      {
        name: "limit",
        type: "integer",
        description: "Most lines to return (default 2000)",
        minimum: 0,
      },
    ),
    effects: ({ path }) => [{ kind: "read", path }],

    async execute(input, { files, maxOutputBytes }): Promise<ToolOutput> {
      // Models send 0 to mean "the default".
      const offset = input.offset || 1;
      const limit = input.limit || DEFAULT_LIMIT;
      const file = await files.open(input.path);
      const { lines, more } = await readLines(file, { offset, limit, maxBytes: maxOutputBytes });
      if (lines.length === 0) return "(empty file or offset beyond end of file)";

      const text = `${lines.map((line, at) => labelFor(offset + at) + line).join("\n")}\n`;
      const rest = more && !input.limit ? `(More follows. ${goOn(offset + lines.length)})\n` : "";
      if (Buffer.byteLength(text) + rest.length <= maxOutputBytes) return text + rest;

      const kept = keepStart(text.slice(0, -1), Math.max(maxOutputBytes - NOTE_BYTES, 1));
      const next = offset + kept.split("\n").length;
      const note =
        text[kept.length] === "\n"
          ? goOn(next)
          : `Line ${next - 1} is too long. Any others start at offset=${next}.`;
      return { text: `${kept}${TRUNCATION_MARK}\n${note}`, truncated: true };
    },
  });
}

function goOn(offset: number): string {
  return `Continue with offset=${offset}.`;
}

const labels: string[] = [];

/** Formatting the numbers is most of a read's work, so those that most reads use are kept. */
function labelFor(number: number): string {
  const label = labels[number - 1] ?? `${String(number).padStart(6)}\t`;
  if (number <= DEFAULT_LIMIT) labels[number - 1] = label;
  return label;
}
