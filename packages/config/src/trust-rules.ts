// Each rule says whether a value permits something that the value before it did not.
import { isDeepStrictEqual } from "node:util";
import type { Setting } from "./setting.js";

type List = readonly unknown[];

export const never = (): boolean => false;
export const always = (): boolean => true;

/** Whatever moves state, loads code or names an endpoint. */
export const whenChanged = (value: unknown, before: unknown): boolean =>
  !isDeepStrictEqual(value, before);

export const whenRaised = (value: number, before = 0): boolean => value > before;

export const whenSwitchedOn = (value: boolean, before = false): boolean => value && !before;

export const whenExtended = (value: List, before: List = []): boolean =>
  value.some((item) => !before.includes(item));

/** For choices that are listed from the strictest to the loosest. */
export const whenLaterIn =
  (choices: List) =>
  (value: unknown, before: unknown): boolean =>
    choices.indexOf(value) > choices.indexOf(before);

/** A pattern that starts with `!` could take back one from an earlier layer. */
export const whenNegated = (value: readonly string[], before: List = []): boolean =>
  before.length > 0 && value.some((pattern) => pattern.startsWith("!"));

/** An `ask` entry also opens, on approval, what the user has taken off an allow list with one of `names`. */
export const whenAskingPast =
  (...names: string[]): Setting<List>["loosens"] =>
  (value, before, earlier) =>
    whenExtended(value, before) && names.some((name) => [earlier(name)].flat().some(Boolean));
