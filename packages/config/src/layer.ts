import { keepStart } from "@yantra/text";
import { misspelt } from "@yantra/text/internal";
import { ConfigError } from "./config-error.js";
import { isSetting, type Setting, type Table } from "./setting.js";
import { SETTINGS } from "./settings.js";
import { isTable } from "./value-types.js";

/** One validated setting from one source. Without `key`, it only says that a named table exists. */
export interface Assignment extends Pick<Origin, "source" | "folder"> {
  readonly path: readonly string[];
  readonly key?: Setting;
  readonly value?: unknown;
}

export interface Origin {
  /** How messages name it: a file, a variable. */
  readonly source: string;
  /** What its file names are relative to. */
  readonly folder: string;
  /** Its values are text, still to be read as each key's type. */
  readonly isText?: boolean;
}

/** Checks a nested object against the known keys. Throws for the first that is unknown or wrong. */
export function readLayer(
  content: unknown,
  origin: Origin,
  table: Table = SETTINGS,
  parents: readonly string[] = [],
): Assignment[] {
  const { source, folder } = origin;
  if (!isTable(content)) {
    const name = parents.join(".") || "the settings";
    throw new ConfigError(`${source}: ${name} must be a table, not ${show(content)}.`);
  }
  return Object.entries(content).flatMap(([name, value]): Assignment[] => {
    if (value === undefined) return [];
    const path = [...parents, name];
    const named = name === "__proto__" ? undefined : table["*"];
    const node = Object.hasOwn(table, name) ? table[name] : named;
    if (!node) throw new ConfigError(`${source}: ${describeUnknown(path, table)}`);
    if (isSetting(node))
      return [{ source, folder, path, key: node, value: checked(value, node, path, origin) }];
    return [...(named ? [{ source, folder, path }] : []), ...readLayer(value, origin, node, path)];
  });
}

function checked(given: unknown, key: Setting, path: readonly string[], origin: Origin): unknown {
  const value = origin.isText && typeof given === "string" ? key.type.fromText(given) : given;
  if (!key.type.accepts(value)) {
    const { expected, mayHoldSecret } = key.type;
    const found = mayHoldSecret ? "" : `, not ${show(given)}`;
    throw new ConfigError(`${origin.source}: ${path.join(".")} must be ${expected}${found}.`);
  }
  return key.locate ? key.locate(value, origin.folder) : value;
}

function describeUnknown(path: readonly string[], table: Table): string {
  const name = path.at(-1) ?? "";
  const siblings = Object.keys(table);
  const misplaced = placesOf(name, SETTINGS);
  const near = misspelt(name, siblings);
  const guesses = near && misplaced.length !== 1 ? [near] : misplaced;
  const hint = guesses.length > 0 ? ` Did you mean ${guesses.map(show).join(" or ")}?` : "";
  return `unknown key ${show(path.join("."))}.${hint} The keys here are ${siblings.join(", ")}.`;
}

/** Where a key of this name does belong. */
function placesOf(wanted: string, table: Table): string[] {
  return Object.entries(table).flatMap(([name, node]) => {
    if (name === wanted) return [name];
    const inside = isSetting(node) ? [] : placesOf(wanted, node);
    return inside.map((place) => `${name === "*" ? "NAME" : name}.${place}`);
  });
}

function show(value: unknown): string {
  return keepStart(JSON.stringify(value) ?? String(value), 200);
}
