import { defineTool, type FileReader, schema, type Tool, type ToolOutput } from "@yantra/core";
import { identifyBinary, readBytes, readLines } from "@yantra/text";
import { numberLines } from "./number-lines.js";

const DEFAULT_LIMIT = 2000;
const MAX_LINE_LENGTH = 5000;
/** Enough of a file to tell its type. */
const SIGNATURE_BYTES = 64 * 1024;

/** The `read_file` tool. */
export function createReadFile(): Tool {
  return defineTool({
    name: "read_file",
    description:
      "Read a text file or an image. Each line comes with its number and a tab, which are not " +
      "part of the file.",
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
      // A line that is asked for alone gets all the room.
      const maxLineLength =
        limit === 1 ? maxOutputBytes : Math.min(MAX_LINE_LENGTH, maxOutputBytes);
      const file = await files.open(input.path);
      const run = await readLines(file, { offset, limit, maxBytes: maxOutputBytes, maxLineLength });
      if (!run) return describeBinary(file);
      if (run.lines.length === 0) return "(empty file or offset beyond end of file)";
      const isAllAskedFor = run.lines.length === input.limit;
      return numberLines(run, { offset, maxOutputBytes, goesOn: run.more && !isAllAskedFor });
    },
  });
}

async function describeBinary(file: FileReader): Promise<ToolOutput> {
  const head = await readBytes(file, Math.min(file.size, SIGNATURE_BYTES));
  const { mediaType, isViewable, description } = await identifyBinary(head, file.size);
  if (!isViewable) return `(binary file: ${description})`;
  const data = Buffer.from(await readBytes(file)).toString("base64");
  return { text: `(image: ${description})`, images: [{ mediaType, data }] };
}
