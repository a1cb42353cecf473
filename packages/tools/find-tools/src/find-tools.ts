import { defineTool, schema, type Tool, type ToolOutput, type ToolSummary } from "@yantra/core";
import { declare } from "./declare.js";
import { createMatcher } from "./match-tools.js";

export interface FindToolsOptions {
  /** What the deferred tools are for, such as their servers' names. The description lists them. */
  readonly topics?: readonly string[];
}

const MOST_DECLARED = 5;
const MOST_NAMED = 20;
/** A match that scores less than this share of the best one's is only named. */
const CLOSE_SHARE = 0.6;

/** The `find_tools` tool, which searches the registry's tools that are `deferred`. */
export function createFindTools({ topics = [] }: FindToolsOptions = {}): Tool {
  const match = createMatcher();
  return defineTool({
    name: "find_tools",
    description:
      `Find more tools${topics.length > 0 ? `, for ${topics.join(", ")}` : ""}. ` +
      "Gives the declarations of the best matches. Call those tools through run_script.",
    safetyTier: "read_only",
    openWorld: false,
    timeoutMs: 30_000,
    input: schema({
      name: "query",
      type: "string",
      description: "What the tool should do, or tools' names. Empty lists every name",
    }),
    habits: { toolNames: ["tool_search", "search_tools"] },
    effects: () => [{ kind: "use", service: "tools" }],

    async execute({ query = "" }, ctx): Promise<ToolOutput> {
      const deferred = ctx.tools.list().filter((tool) => tool.deferred);
      if (deferred.length === 0)
        return { text: "There are no tools beyond those that you have.", data: { tools: [] } };
      if (/^[\s*]*$/.test(query))
        return {
          text: `Give names as the query, for their declarations: ${namesOf(deferred)}`,
          data: { tools: deferred.map(({ name }) => ({ name })) },
        };

      const words = new Set(query.match(/[\w-]+/g));
      const named = deferred.filter(
        ({ name }) => words.has(name) && (/[_-]/.test(name) || words.size === 1),
      );
      const matches = named.length > 0 ? [] : await match(deferred, query);
      const best = matches
        .filter(({ score }) => score >= CLOSE_SHARE * (matches[0]?.score ?? 0))
        .slice(0, MOST_DECLARED);
      const found = [...named, ...best.map(({ tool }) => tool)];
      const others = matches.slice(best.length, best.length + MOST_NAMED).map(({ tool }) => tool);
      const paragraphs = [
        ...found.map(declare),
        ...(others.length > 0 ? [`Other matches, to ask for by name: ${namesOf(others)}`] : []),
      ];
      return {
        text:
          paragraphs.join("\n\n") ||
          `None of the ${deferred.length} tools matches. Try other words, or an empty query for every name.`,
        data: {
          tools: found.map(({ safetyTier: _, deferred: __, ...declaration }) => declaration),
        },
      };
    },
  });
}

const namesOf = (tools: readonly ToolSummary[]): string => tools.map(({ name }) => name).join(", ");
