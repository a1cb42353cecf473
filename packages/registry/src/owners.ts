import { type Tool, ToolError } from "@yantra/core";

/** The plugin that a tool came from. */
export interface Owner {
  readonly name: string;
  readonly hosts: readonly string[];
  /** By the variables' names. */
  readonly secrets: ReadonlyMap<string, string | undefined>;
}

/** By identity, so that nothing that a tool says of itself makes it a plugin's. */
const owners = new WeakMap<object, Owner>();

/** An object that inherits from an owned tool, as a wrapper in a test does, has the same owner. */
export function ownerOf(tool: object | null): Owner | undefined {
  return tool ? (owners.get(tool) ?? ownerOf(Object.getPrototypeOf(tool))) : undefined;
}

export const isOwned = (tool: Tool): boolean => ownerOf(tool) !== undefined;

/** A copy, since one tool may be loaded twice, with other options. What is no tool is left for `register` to refuse. */
export function ownedCopy(tool: Tool, owner: Owner): Tool {
  if (typeof tool !== "object" || !tool) return tool;
  const members = membersOf(tool).map((key) => {
    const value = Object(tool)[key];
    return [key, typeof value === "function" ? value.bind(tool) : value];
  });
  const copy = Object.fromEntries(members);
  owners.set(copy, owner);
  return copy;
}

/** Those of its class too. */
function membersOf(object: object | null): string[] {
  if (!object || object === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((key) => key !== "constructor");
  return [...own, ...membersOf(Object.getPrototypeOf(object))];
}

/** `ctx.secret` for a tool. */
export function secretFor(tool: Tool, variable: string): string {
  const owner = ownerOf(tool);
  if (!owner?.secrets.has(variable)) {
    throw new ToolError(
      "failed",
      `${tool.name} asked for the secret ${variable}, which its plugin does not declare. Its author must ` +
        "list the variable in the plugin's `secrets`, and a program must get the tool from `loadPlugin`.",
    );
  }
  const value = owner.secrets.get(variable);
  if (value) return value;
  throw new ToolError(
    "failed",
    `The plugin "${owner.name}" needs the environment variable ${variable}, which is not set. ` +
      "Ask the user to set it where Yantra is started, and to start Yantra again.",
  );
}
