import type { ValueType } from "./value-types.js";

/** The declaration of one setting. Its type, default, validation and trust rule all come from here. */
export interface Setting<T = unknown> {
  readonly type: ValueType<T>;
  /** Without one, the setting is optional. */
  readonly default?: T;
  /**
   * Whether `value` permits something that the earlier layers did not, and so needs the user's trust.
   * `earlier` gives any other setting's value in those layers, by its dotted name.
   */
  loosens(value: T, before: T | undefined, earlier: (name: string) => unknown): boolean;
  /** A later layer adds to the list, where otherwise it would replace it. */
  readonly adds?: boolean;
  /** For a value that holds file names, which are relative to the file that names them. */
  locate?(value: T, folder: string): T;
}

export type SettingWithDefault<T> = Setting<T> & { readonly default: T };

/** A TOML table. The key `*` stands for any name of the user's choosing. */
export interface Table {
  readonly [name: string]: Table | Setting;
}

export function isSetting(node: Table | Setting): node is Setting {
  return typeof node.loosens === "function";
}

type Extras<T> = Pick<Setting<T>, "adds" | "locate">;

export function optional<T>(
  type: ValueType<T>,
  loosens: Setting<NoInfer<T>>["loosens"],
  extras?: Extras<NoInfer<T>>,
): Setting<T> {
  return { type, loosens, ...extras };
}

export function setting<T>(
  type: ValueType<T>,
  fallback: NoInfer<T>,
  loosens: Setting<NoInfer<T>>["loosens"],
  extras?: Extras<NoInfer<T>>,
): SettingWithDefault<T> {
  return { type, default: fallback, loosens, ...extras };
}

/** A fresh copy of the values that hold when nothing is set. */
export function defaultsOf(table: Table): Record<string, unknown> {
  const entries = Object.entries(table).flatMap(([name, node]) => {
    const value = isSetting(node) ? node.default : defaultsOf(node);
    if (name === "*" || value === undefined) return [];
    return [[name, Array.isArray(value) ? [...value] : value]];
  });
  return Object.fromEntries(entries);
}

/** The type of the values that a table declares. */
export type ValuesOf<Node> =
  Node extends Setting<infer T>
    ? T
    : Node extends { readonly "*": infer Each }
      ? Readonly<Record<string, ValuesOf<Each>>>
      : { readonly [K in Exclude<keyof Node, OptionalKeys<Node>>]: ValuesOf<Node[K]> } & {
          readonly [K in OptionalKeys<Node>]?: ValuesOf<Node[K]>;
        };

type OptionalKeys<Node> = {
  [K in keyof Node]: Node[K] extends { readonly default: unknown }
    ? never
    : Node[K] extends { readonly loosens: unknown }
      ? K
      : never;
}[keyof Node];
