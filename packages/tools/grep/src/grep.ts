import {
  defineTool,
  type FoundLine,
  type SearchResult,
  schema,
  type Tool,
  type ToolOutput,
} from "@yantra/core";
import { showPath } from "@yantra/text";
import { explainMiss } from "./explain-miss.js";
import { find, isMiss, type Search } from "./find.js";
import { habits } from "./habits.js";

export interface GrepOptions {
  /** After about this long, what has been found is returned. Default 20 seconds. */
  readonly timeLimitMs?: number;
}

const DEFAULT_LIMIT = 200;
/** Of matches and their context together. */
const PROGRAM_LIMIT = 20_000;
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
      { name: "glob", type: "string", description: "Only such files, as in *.ts,*.js,!test" },
      {
        name: "output",
        type: "string",
        enum: ["lines", "files", "count"],
        description: "Default lines; count is by file",
      },
      { name: "literal", type: "boolean", description: "The pattern is plain text" },
      { name: "ignore_case", type: "boolean" },
      { name: "multiline", type: "boolean", description: "Match across lines; . takes newlines" },
      {
        name: "context",
        type: "integer",
        description: "Lines around each",
        minimum: 0,
        maximum: 1000,
      },
      { name: "limit", type: "integer", description: "Most matches (default 200)", minimum: 0 },
    ),
    habits,
    effects: ({ path }) => [{ kind: "read", path: path || "." }],

    async execute(input, { files, forProgram }): Promise<ToolOutput> {
      const { pattern, glob, literal, multiline, ignore_case: ignoreCase, output } = input;
      const context = (output ?? "lines") === "lines" ? (input.context ?? 0) : 0;
      const most = Math.floor(MAX_LINES / (2 * context + 1));
      const limit = Math.min(input.limit || (forProgram ? PROGRAM_LIMIT : DEFAULT_LIMIT), most);
      const search: Search = (query) => files.search(input.path || ".", query);
      const matching = { pattern, glob, literal, multiline, ignoreCase };
      const asked = { ...matching, output, context, limit, timeLimitMs };
      const { query, result } = await find(search, asked);

      const { text, found } = present(result, output, context);
      const truncated = result.cutBy !== undefined;
      const data = { ...found, truncated };
      if (isMiss(result)) {
        const cause = await explainMiss(search, query, result);
        return { text: cause ? `(no matches; ${cause})` : "(no matches)", data };
      }
      const stop =
        result.cutBy === "limit"
          ? `(Stopped at the limit of ${limit}; there are more. Narrow the search${limit < most ? " or raise limit" : ""}.)\n`
          : `(Stopped at the deadline of ${timeLimitMs / 1000} s; there may be more. Narrow the path.)\n`;
      const note = query.pattern === pattern ? "" : BASIC_NOTE;
      return { text: text + (truncated ? stop : "") + note, data, truncated };
    },
  });
}

const BASIC_NOTE =
  "note: Nothing matched as written, so the pattern was read as basic grep would. " +
  "Here | ( ) + ? { } are operators without a backslash.\n";

/** The matches, for a model and for a program. */
function present(
  { lines, files = [] }: SearchResult,
  output: string | undefined,
  context: number,
): { text: string; found: object } {
  if (output === "files") {
    const paths = files.map(({ path }) => path);
    return { text: paths.map((path) => `${showPath(path)}\n`).join(""), found: { paths } };
  }
  if (output === "count") {
    const text = files.map(({ path, count }) => `${showPath(path)}:${count}\n`).join("");
    return { text, found: { counts: files } };
  }
  return { text: format(lines, context > 0), found: { lines } };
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
