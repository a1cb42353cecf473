import {
  defineTool,
  type GlobQuery,
  type GlobResult,
  schema,
  type Tool,
  ToolError,
  type ToolOutput,
} from "@yantra/core";
import { showPath } from "@yantra/text";
import { explainMiss } from "./explain-miss.js";
import { habits } from "./habits.js";
import { inOurSyntax } from "./other-syntax.js";

export interface GlobOptions {
  /** After this long, what has been found is returned. Default 20 seconds. */
  readonly timeLimitMs?: number;
}

const DEFAULT_LIMIT = 1000;
const PROGRAM_LIMIT = 100_000;
const MAX_LIMIT = 1_000_000;

/** The `glob` tool. */
export function createGlob({ timeLimitMs = 20_000 }: GlobOptions = {}): Tool {
  return defineTool({
    name: "glob",
    description: "Find files by path, sorted. Skips what git ignores, unless you name the folder.",
    safetyTier: "read_only",
    openWorld: false,
    timeoutMs: timeLimitMs + 10_000,
    input: schema(
      { name: "pattern", type: "string", description: "Such as **/*.{ts,tsx}", required: true },
      { name: "path", type: "string", description: "The folder (default: the workspace)" },
      { name: "limit", type: "integer", description: "Most paths (default 1000)", minimum: 0 },
    ),
    habits,
    effects: (input) => [{ kind: "read", path: locate(input).path }],

    async execute(input, { files, forProgram }): Promise<ToolOutput> {
      if (input.pattern === "") throw new ToolError("invalid_input", "The pattern is empty.");
      const { path, pattern } = locate(input);
      const limit = Math.min(
        input.limit || (forProgram ? PROGRAM_LIMIT : DEFAULT_LIMIT),
        MAX_LIMIT,
      );
      const glob = (query: GlobQuery): Promise<GlobResult> => files.glob(path, query);
      const started = performance.now();
      const written = await glob({ pattern, limit, timeLimitMs });
      const used = isMiss(written) ? inOurSyntax(pattern, path) : pattern;
      const timeLeft = timeLimitMs - (performance.now() - started);
      const result =
        used === pattern ? written : await glob({ pattern: used, limit, timeLimitMs: timeLeft });

      const { paths, cutBy } = result;
      const truncated = cutBy !== undefined;
      const data = { paths, truncated };
      if (isMiss(result)) {
        const cause = await explainMiss(glob, used);
        return { text: cause ? `(no matches; ${cause})` : "(no matches)", data };
      }
      const text = paths.map((found) => `${showPath(found)}\n`).join("");
      const stop =
        cutBy === "limit"
          ? `(Stopped at the limit of ${limit}; there are more. Narrow the pattern or raise limit.)\n`
          : `(Stopped at the deadline of ${timeLimitMs / 1000} s; there may be more. Narrow the path.)\n`;
      const note =
        used === pattern
          ? ""
          : `note: Nothing matched as written, so the pattern was read as ${used}\n`;
      return { text: text + (truncated ? stop : "") + note, data, truncated };
    },
  });
}

const isMiss = ({ paths, cutBy }: GlobResult): boolean => !cutBy && paths.length === 0;

/** A pattern that starts somewhere else has that part moved to the path, for the policy to judge. */
function locate(input: { pattern: string; path?: string }): { path: string; pattern: string } {
  const path = input.path || ".";
  const folder = /^[^*?{]*\//.exec(input.pattern)?.[0] ?? "";
  const isAbsolute = /^~?\//.test(folder);
  if (!isAbsolute && !folder.split("/").includes("..")) return { path, pattern: input.pattern };
  return {
    path: isAbsolute ? folder : `${path}/${folder}`,
    pattern: input.pattern.slice(folder.length) || ".",
  };
}
