import { appendNotes, type Registry, type Tool, type ToolResult } from "@yantra/core";
import { portableName } from "./portable-name.js";

/** What a server needs of a registry. */
export type ServedTools = Pick<Registry, "tools" | "execute">;

/** Its scripts call the registry from within, where the tools have their own names. */
const SCRIPT_TOOL = "run_script";

/** Each tool's name for the client, by its name in the registry. */
type Names = ReadonlyMap<string, string>;

/** A word that is no part of a path or a file's name. */
const WORD = /(?<![\w./-])[\w-]+(?![\w/-]|\.\w)/g;

/** Why clients would refuse names with this prefix, if they would. */
export function prefixProblem(prefix: string): string | undefined {
  // Of a name's 64 characters, half are left for the tool's own and for what a client adds.
  if (/^([a-zA-Z_][\w-]{0,31})?$/.test(prefix)) return undefined;
  return `${JSON.stringify(prefix)} cannot start a tool's name. Use up to 32 letters, digits, _ and -, starting with a letter or _, as in "yantra_".`;
}

/** The registry's tools, also those that come later, with `prefix` before each name. Throws for a bad one. */
export function withPrefix(registry: ServedTools, prefix: string): ServedTools {
  const problem = prefixProblem(prefix);
  if (problem) throw new TypeError(`The prefix ${problem}`);
  const shown = (name: string): string => portableName(prefix + name);
  const namesNow = (): Names => new Map(registry.tools().map(({ name }) => [name, shown(name)]));

  return {
    tools(): Tool[] {
      const names = namesNow();
      return registry
        .tools()
        .map((tool) => ({ ...tool, ...described(tool, names), name: shown(tool.name) }));
    },
    async execute(called, input, options): Promise<ToolResult> {
      // A tool that is not there yet may belong to a server that is starting.
      const name =
        registry.tools().find((tool) => shown(tool.name) === called)?.name ??
        (called.startsWith(prefix) ? called.slice(prefix.length) : called);
      const result = await registry.execute(name, input, options);
      if (result.ok) return result;
      const names = namesNow();
      if (name === SCRIPT_TOOL && names.has(name)) return result;
      const message = names.has(name)
        ? withNamesNoted(result.error.message, name, names)
        : withOffersRenamed(
            result.error.message.replace(`"${name}"`, () => `"${called}"`),
            names,
          );
      return { ...result, error: { ...result.error, message } };
    },
  };
}

/** The descriptions of a tool and its parameters, naming other tools as the client knows them. */
function described(
  { name, description, parameters }: Tool,
  names: Names,
): Pick<Tool, "description" | "parameters"> {
  // A mounted server's `read_file` means its own tool of that name.
  if (name.includes("__")) return { description, parameters };
  if (name === SCRIPT_TOOL)
    return { description: `${description} In a script, a tool's name has no prefix.`, parameters };
  // A name with no underscore, such as `glob`, is also an ordinary word.
  const rename = (text: string): string =>
    text.replace(WORD, (word) => (word.includes("_") && names.get(word)) || word);
  const properties = Object.entries(parameters.properties ?? {}).map(([key, schema]) => [
    key,
    typeof schema?.description === "string"
      ? { ...schema, description: rename(schema.description) }
      : schema,
  ]);
  return {
    description: rename(description),
    parameters: parameters.properties
      ? { ...parameters, properties: Object.fromEntries(properties) }
      : parameters,
  };
}

/** A tool's error may quote a file or a command's output, so it is added to and never rewritten. */
function withNamesNoted(message: string, own: string, names: Names): string {
  const words = new Set(message.match(WORD));
  const named = [...names].filter(([name]) => name !== own && words.has(name));
  if (named.length === 0) return message;
  const pairs = named.map(([name, shown]) => `${name} is named ${shown}`);
  return appendNotes(message, [`here the tool ${pairs.join(", and ")}.`]);
}

/** The registry's answer to a name that is not on offer: the tool that it suggests, and its list. */
function withOffersRenamed(message: string, names: Names): string {
  return message.replace(/(?<=(?:Did you mean|Use) ")[\w-]+|(?<=Available tools: ).*/g, (offers) =>
    offers.replace(WORD, (word) => names.get(word) ?? word),
  );
}
