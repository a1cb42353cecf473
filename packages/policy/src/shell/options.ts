import { type Argument, literal } from "./argument.js";

/** Option names separated by spaces: single letters are short options, the rest long ones. */
export interface OptionSyntax {
  /** Take no value, or a long option's optional `=value`. */
  readonly flags?: string;
  readonly valued?: string;
  /** Short options whose value is optional, and attached when it is given. */
  readonly attached?: string;
}

export interface ParsedOptions {
  readonly options: ReadonlyMap<string, Argument | undefined>;
  readonly rest: readonly Argument[];
}

/**
 * Splits off a program's leading options, as getopt does. Gives up, with undefined, at one that it
 * does not know: it could not tell where that one's value ends and the command starts.
 */
export function parseOptions(
  args: readonly Argument[],
  syntax: OptionSyntax,
): ParsedOptions | undefined {
  const is = (kind: keyof OptionSyntax, name: string): boolean =>
    syntax[kind]?.split(" ").includes(name) ?? false;
  const options = new Map<string, Argument | undefined>();
  let at = 0;

  /** Records an option's value: `attached`, or else the next argument. */
  const take = (name: string, attached: string | undefined): boolean => {
    const value = attached === undefined ? args[at++] : literal(attached);
    options.set(name, value);
    return value?.words === "one";
  };

  for (let word = args[0]?.value; word?.startsWith("-") && word !== "-"; word = args[at]?.value) {
    at++;
    if (word === "--") break;
    const [, long, value] = /^--([^=]{2,})(?:=(.*))?$/s.exec(word) ?? [];
    if (long && is("flags", long)) options.set(long, value === undefined ? value : literal(value));
    else if (long && !(is("valued", long) && take(long, value))) return undefined;
    if (long) continue;

    for (let index = 1; index < word.length; index++) {
      const letter = word.charAt(index);
      const attached = word.slice(index + 1) || undefined;
      if (is("flags", letter) || (is("attached", letter) && !attached)) {
        options.set(letter, undefined);
      } else if ((is("valued", letter) || is("attached", letter)) && take(letter, attached)) break;
      else return undefined;
    }
  }
  return { options, rest: args.slice(at) };
}
