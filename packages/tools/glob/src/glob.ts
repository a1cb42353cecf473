import { defineTool, schema, type Tool, ToolError, type ToolOutput } from "@yantra/core";
import { showPath } from "@yantra/text";

export interface GlobOptions {
  /** After this long, what has been found is returned. Default 20 seconds. */
  readonly timeLimitMs?: number;
}

const DEFAULT_LIMIT = 1000;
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
    effects: (input) => [{ kind: "read", path: locate(input).path }],

    async execute(input, { files }): Promise<ToolOutput> {
      if (input.pattern === "") throw new ToolError("invalid_input", "The pattern is empty.");
      const { path, pattern } = locate(input);
      const limit = Math.min(input.limit || DEFAULT_LIMIT, MAX_LIMIT);
      const { paths, cutBy } = await files.glob(path, { pattern, limit, timeLimitMs });
      const text = paths.map((found) => `${showPath(found)}\n`).join("");
      if (!cutBy) return text || noMatches(pattern);
      const note =
        cutBy === "limit"
          ? `(Stopped at the limit of ${limit}; there are more. Narrow the pattern or raise limit.)`
          : `(Stopped at the deadline of ${timeLimitMs / 1000} s; there may be more. Narrow the path.)`;
      return { text: `${text}${note}\n`, truncated: true };
    },
  });
}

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

function noMatches(pattern: string): string {
  return pattern.includes("/")
    ? "(no matches)"
    : "(no matches; start with **/ to look in subfolders)";
}
