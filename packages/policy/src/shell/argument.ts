import type { CommandArgument, WordPart } from "unbash";

/** What can be known of a word before the shell expands it. */
export interface Argument {
  /** As it was written. */
  readonly source: string;
  /** Its value, where nothing in it is expanded. */
  readonly value: string | undefined;
  /** Whatever it becomes starts and ends with these. */
  readonly start: string;
  readonly end: string;
  /** `many`: a glob or braces, each word of which has that start and end. `any`: no such promise. */
  readonly words: "one" | "many" | "any";
}

export function literal(value: string): Argument {
  return { source: value, value, start: value, end: value, words: "one" };
}

export function unknown(source: string, words: Argument["words"]): Argument {
  return { source, value: undefined, start: "", end: "", words };
}

/** Whether the shell could turn `argument` into the word `text`. */
export function couldBe(argument: Argument, text: string): boolean {
  if (argument.value !== undefined) return argument.value === text;
  return text.startsWith(argument.start) && text.endsWith(argument.end);
}

/** `argument`, once a program has put something of its own in place of `placeholder`. */
export function substituted(argument: Argument, placeholder: string): Argument {
  if (argument.value === undefined) return unknown(argument.source, argument.words);
  const pieces = argument.value.split(placeholder);
  if (pieces.length === 1) return argument;
  return { ...argument, value: undefined, start: pieces[0] ?? "", end: pieces.at(-1) ?? "" };
}

export function toArgument(node: CommandArgument): Argument {
  if (node.type === "Assignment") {
    const lead = `${node.name}${node.append ? "+" : ""}=`;
    const right = node.value.type === "Word" ? toArgument(node.value) : unknown(node.text, "one");
    if (right.value !== undefined) return literal(lead + right.value);
    return { ...unknown(node.text, "one"), start: lead + right.start };
  }
  const pieces = node.parts?.flatMap((part) => piecesOf(part, false)) ?? [node.value];
  if (node.text.startsWith("~")) pieces.unshift({ words: "one" });

  const gaps = pieces.filter((piece) => typeof piece !== "string");
  const [first] = gaps;
  if (!first) return { ...literal(pieces.join("")), source: node.text };
  if (gaps.some((gap) => gap.words === "any")) return unknown(node.text, "any");
  return {
    ...unknown(node.text, gaps.some((gap) => gap.words === "many") ? "many" : "one"),
    start: pieces.slice(0, pieces.indexOf(first)).join(""),
    end: pieces.slice(pieces.indexOf(gaps.at(-1) ?? first) + 1).join(""),
  };
}

/** Known text, or a gap that the shell fills. */
type Piece = string | Pick<Argument, "words">;

function piecesOf(part: WordPart, quoted: boolean): Piece[] {
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
      return [part.value];
    case "AnsiCQuoted":
      // bash ends such a string at a NUL, so `$'rm\0x'` is `rm`.
      return [part.value.split("\0")[0] ?? ""];
    case "DoubleQuoted":
    case "LocaleString":
      return part.parts.flatMap((child) => piecesOf(child, true));
    case "Glob":
    case "ExtendedGlob":
    case "BraceExpansion":
      return [{ words: /[$`]/.test(part.text) ? "any" : "many" }];
    case "ProcessSubstitution":
      return ["/dev/fd/", { words: "one" }];
    default: {
      const isNumber = part.type === "ArithmeticExpansion" || /^\$[?#$]$/.test(part.text);
      const isList = part.type !== "CommandExpansion" && part.text.includes("@");
      return [{ words: isNumber || (quoted && !isList) ? "one" : "any" }];
    }
  }
}
