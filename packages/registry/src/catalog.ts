import { type FunctionDecl, type Tool, ToolError } from "@yantra/core";

import { createInputReader, type InputReader } from "./input/input-reader.js";
import { messageOf } from "./results.js";
import { listTools, unknownTool } from "./unknown-tool.js";

export interface Entry {
  readonly tool: Tool;
  readonly readInput: InputReader;
}

/** The registered tools, as one registry or one of its subsets sees them. */
export interface Catalog {
  add(tool: Tool): void;
  /** Without the deferred ones. */
  offered(): Tool[];
  callable(): Tool[];
  /** Of all the tools on offer, or of those named. */
  schemas(filter?: readonly string[]): FunctionDecl[];
  isReadOnly(name: string): boolean;
  /** Throws `unknown_tool`, or `denied` for a tool that this view does not offer. */
  lookUp(name: string, standIn?: Tool): Entry;
  narrow(choice: readonly string[] | ((tool: Tool) => boolean), reason?: string): Catalog;
}

interface Restriction {
  readonly admits: (tool: Tool) => boolean;
  readonly reason: string | undefined;
}

/** What OpenAI, Anthropic, Gemini and MCP all accept. */
const PORTABLE_NAME = /^[a-zA-Z_][a-zA-Z0-9_-]{0,63}$/;

export function createCatalog(
  entries: Map<string, Entry> = new Map(),
  restrictions: readonly Restriction[] = [],
): Catalog {
  const barring = (tool: Tool): Restriction | undefined =>
    restrictions.find((it) => !it.admits(tool));
  const callable = (): Tool[] =>
    [...entries.values()].map(({ tool }) => tool).filter((tool) => !barring(tool));
  const offered = (): Tool[] => callable().filter((tool) => !tool.deferred);
  return {
    offered,
    callable,
    schemas: (filter) =>
      callable()
        .filter((tool) => filter?.includes(tool.name) ?? !tool.deferred)
        .map(({ name, description, parameters }) => ({ name, description, parameters })),
    isReadOnly: (name) => entries.get(name)?.tool.safetyTier === "read_only",

    add(tool: Tool): void {
      const taken = entries.get(tool?.name)?.tool;
      if (taken && tool.givesWay) return;
      if (taken && !taken.givesWay)
        throw new Error(`The tool "${tool.name}" is already registered.`);
      try {
        checkShape(tool);
        entries.set(tool.name, { tool, readInput: createInputReader(tool) });
      } catch (error) {
        throw new TypeError(`Cannot register the tool "${tool?.name}": ${messageOf(error)}.`);
      }
    },

    lookUp(name: string, standIn?: Tool): Entry {
      const entry = entries.get(name);
      if (!entry) throw unknownTool(name, callable());
      const bar = barring(entry.tool);
      if (!bar) return standIn ? entryFor(standIn, entry.tool) : entry;
      const why = bar.reason ? `: ${bar.reason}` : "";
      throw new ToolError("denied", `${name} is not offered here${why}. ${listTools(callable())}`);
    },

    narrow(choice: readonly string[] | ((tool: Tool) => boolean), reason?: string): Catalog {
      const names = new Set(typeof choice === "function" ? [] : choice);
      for (const name of names) if (!entries.has(name)) throw unknownTool(name, callable());
      const admits = typeof choice === "function" ? choice : (tool: Tool) => names.has(tool.name);
      return createCatalog(entries, [...restrictions, { admits, reason }]);
    },
  };
}

/** The registered tool's tier has already decided whether the call runs beside others, and who is offered it. */
function entryFor(standIn: Tool, { name, safetyTier }: Tool): Entry {
  if (standIn.name !== name || standIn.safetyTier !== safetyTier)
    throw new ToolError(
      "failed",
      `A stand-in for ${name} needs that name and the tier ${safetyTier}.`,
    );
  return { tool: standIn, readInput: createInputReader(standIn) };
}

function checkShape(tool: Tool): void {
  const { apiVersion, name, description, safetyTier, timeoutMs, execute } = tool;
  const faults: [boolean, string][] = [
    [typeof tool === "function", "it is a function. Call it, and register what it returns"],
    [apiVersion !== 1, `its apiVersion is ${apiVersion}, and this version of Yantra knows only 1`],
    [
      typeof name !== "string" || !PORTABLE_NAME.test(name),
      "a name is 1 to 64 letters, digits, _ and -, and starts with a letter or _",
    ],
    [typeof description !== "string", "it needs a description"],
    [
      !["read_only", "side_effecting", "privileged"].includes(safetyTier),
      "its safetyTier must be read_only, side_effecting or privileged",
    ],
    [
      typeof timeoutMs !== "function" && !(typeof timeoutMs === "number" && timeoutMs > 0),
      "its timeoutMs must be a number above 0, or a function",
    ],
    [typeof execute !== "function", "it needs an execute function"],
  ];
  const fault = faults.find(([isFaulty]) => isFaulty);
  if (fault) throw new TypeError(fault[1]);
}
