import { defineTool, type FoundLine, schema, type Tool, type ToolOutput } from "@yantra/core";
import { showPath } from "@yantra/text";

export interface GrepOptions {
  /** After about this long, what has been found is returned. Default 20 seconds. */
  readonly timeLimitMs?: number;
}

const DEFAULT_LIMIT = 200;
/** Of matches and their context together. */
const MAX_LINES = 200_000;

/** The `grep` tool. */
export function createGrep({ timeLimitMs = 20_000 }: GrepOptions = {}): Tool {
  return defineTool({
    name: "grep",
    description:
      "Search the text of files, giving path:line:text. Skips binary files and what git ignores, " +
      "unless path names it.",
    safetyTier: "read_only",
    openWorld: false,
    timeoutMs: timeLimitMs + 10_000,
    input: schema(
      { name: "pattern", type: "string", description: "A ripgrep regex", required: true },
      { name: "path", type: "string", description: "A file or folder (default: the workspace)" },
      { name: "glob", type: "string", description: "Only such files, as in *.ts" },
      { name: "literal", type: "boolean", description: "The pattern is plain text" },
      { name: "ignore_case", type: "boolean" },
      {
        name: "context",
        type: "integer",
        description: "Lines around each",
        minimum: 0,
        maximum: 1000,
      },
      { name: "limit", type: "integer", description: "Most matches (default 200)", minimum: 0 },
    ),
    effects: ({ path }) => [{ kind: "read", path: path || "." }],

    async execute(input, { files }): Promise<ToolOutput> {
      const { pattern, glob, literal, ignore_case: ignoreCase, context = 0 } = input;
      const most = Math.floor(MAX_LINES / (2 * context + 1));
      const limit = Math.min(input.limit || DEFAULT_LIMIT, most);
      const query = { pattern, glob, literal, ignoreCase, context, limit, timeLimitMs };
      const { lines, cutBy } = await files.search(input.path || ".", query);
      const text = format(lines, context > 0);
      if (!cutBy) return text || "(no matches)";
      const note =
        cutBy === "limit"
          ? `(Stopped at the limit of ${limit}; there are more. Narrow the search${limit < most ? " or raise limit" : ""}.)`
          : `(Stopped at the deadline of ${timeLimitMs / 1000} s; there may be more. Narrow the path.)`;
      return { text: `${text}${note}\n`, truncated: true };
    },
  });
}

/** As grep itself does: dashes for context, and a line of them between runs that do not touch. */
function format(lines: readonly FoundLine[], partsRuns: boolean): string {
  return lines
    .map(({ path, number, text, isMatch }, at) => {
      const previous = lines[at - 1];
      const isGap = previous && (previous.path !== path || previous.number !== number - 1);
      const line = [showPath(path), number, text].join(isMatch ? ":" : "-");
      return `${partsRuns && isGap ? "--\n" : ""}${line}\n`;
    })
    .join("");
}
