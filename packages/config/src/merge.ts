import type { Assignment } from "./layer.js";
import { defaultsOf } from "./setting.js";
import { SETTINGS, type Settings } from "./settings.js";

type Tree = Record<string, unknown>;

/** The defaults, with each assignment applied in turn. */
export function merge(assignments: readonly Assignment[]): Settings {
  const settings = defaultsOf(SETTINGS);
  for (const { path, key, value } of assignments) {
    let table = settings;
    for (const name of key ? path.slice(0, -1) : path) {
      if (!Object.hasOwn(table, name)) table[name] = {};
      table = table[name] as Tree;
    }
    const name = path.at(-1) ?? "";
    if (key) table[name] = key.adds ? [table[name], value].flat() : value;
  }
  return settings as unknown as Settings;
}

/** Those assignments that would permit something that `base` does not. */
export function loosening(assignments: readonly Assignment[], base: Settings): Assignment[] {
  const valueAt = (path: readonly string[]): unknown =>
    path.reduce<unknown>((table, name) => (table as Tree | undefined)?.[name], base);
  return assignments.filter(({ path, key, value }) =>
    key?.loosens(value, valueAt(path), (name) => valueAt(name.split("."))),
  );
}
