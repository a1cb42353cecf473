import { posix } from "node:path";
import type { Decision } from "@yantra/core";
import { ask, deny, quote } from "../decision.js";
import type { ShellRules } from "../options.js";
import { type Argument, couldBe } from "./argument.js";
import { DEFAULT_ALLOW, DEFAULT_DENY } from "./default-lists.js";

interface Entry {
  readonly text: string;
  readonly name: string;
  readonly words: readonly string[];
  readonly isDefault: boolean;
}

export type CommandLists = Readonly<Record<"allow" | "ask" | "deny", readonly Entry[]>>;

const SYSTEM_FOLDER = /^\/((usr\/(local\/)?)?s?bin|opt\/homebrew\/bin)$/;

export function compileCommandLists(rules: ShellRules): CommandLists {
  const dropped = new Set(rules.dropDefaults);
  const compile = (key: keyof CommandLists, defaults: readonly string[]): Entry[] => {
    const kept = defaults.filter((it) => !dropped.has(it) && !dropped.has(it.replace(".*", "")));
    return [
      ...(rules[key] ?? []).map((text) => toEntry(key, text, false)),
      ...(rules.replaceDefaults ? [] : kept).map((text) => toEntry(key, text, true)),
    ];
  };
  return {
    allow: compile("allow", DEFAULT_ALLOW),
    ask: compile("ask", []),
    deny: compile("deny", DEFAULT_DENY),
  };
}

function toEntry(key: string, text: string, isDefault: boolean): Entry {
  const [name, ...words] = text.trim().split(/\s+/);
  if (!name) throw new TypeError(`tools.shell.${key}: an entry is empty.`);
  return { text, name, words, isDefault };
}

/**
 * The lists' objection to a command, if any. Deny and ask match whatever the command might be;
 * allow, only what it surely is.
 */
export function judgeByLists(
  lists: CommandLists,
  program: string,
  args: readonly Argument[],
): Decision | undefined {
  const path = posix.normalize(program);
  const name = posix.basename(path);
  const mightMatch = (entry: Entry): boolean =>
    namesMatch(posix.basename(entry.name).toLowerCase(), name.toLowerCase()) &&
    mightLeadWith(args, entry.words);

  const denial = lists.deny.find(mightMatch);
  if (denial) {
    const [where, remedy] = denial.isDefault
      ? ["the default deny list", "name it in tools.shell.drop_defaults and tools.shell.allow"]
      : ["tools.shell.deny", "change that setting"];
    return deny(
      "shell.deny",
      `The command ${quote(denial.text)} is in ${where}. Do without it, or ask the user to ` +
        `run it or to ${remedy}.`,
    );
  }
  const surelyIs = (entry: Entry): boolean =>
    // `./ls` is not ls. A program named by its path must be the system's, or be listed by that path.
    namesMatch(entry.name, program) ||
    (SYSTEM_FOLDER.test(posix.dirname(program)) && namesMatch(entry.name, name));

  const question = lists.ask.find(mightMatch);
  if (question)
    return ask("shell.ask", `The command ${quote(question.text)} is in tools.shell.ask.`);
  const candidates = lists.allow.filter(surelyIs);
  if (candidates.some((entry) => entry.words.every((word, at) => args[at]?.value === word))) {
    return undefined;
  }

  const forms = candidates.map((entry) => quote(entry.text));
  const names = [...new Set(lists.allow.map((entry) => entry.text))];
  const instead =
    forms.length > 0
      ? `It is allowed only as ${forms.join(", ")}. Use that`
      : `Use one that is (${names.join(", ") || "none is"})`;
  return deny(
    "shell.not_allowed",
    `The command ${quote(program)} is not on the allow list. ${instead}, or ask the user to add ` +
      "it to tools.shell.allow.",
  );
}

function namesMatch(pattern: string, name: string): boolean {
  return pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
}

/**
 * Whether `words` could be the command's leading words. Options may come between them, as in
 * `git -C dir push`, and an option that an entry names counts wherever it stands.
 */
function mightLeadWith(args: readonly Argument[], words: readonly string[]): boolean {
  const isOption = (word: string): boolean => word.startsWith("-");
  const options = words.filter(isOption);
  if (!options.every((option) => args.some((arg) => mightBeOption(arg, option)))) return false;

  const wanted = words.filter((word) => !isOption(word));
  // Each way of reading the arguments so far, as the number of wanted words that it has found.
  let readings = new Set([0]);
  let afterOption = false;
  for (const arg of args) {
    if (readings.has(wanted.length) || (readings.size > 0 && arg.words === "any")) return true;
    const mightBeAnOption =
      arg.value === undefined ? /^(-|$)/.test(arg.start) : isOption(arg.value);
    const next = new Set(mightBeAnOption || afterOption ? readings : []);
    for (let found of readings) {
      while (found < wanted.length && couldBe(arg, wanted[found] ?? "")) {
        next.add(++found);
        if (arg.words === "one") break;
      }
    }
    readings = next;
    afterOption = mightBeAnOption;
  }
  return readings.has(wanted.length);
}

/** Also finds `--force` in `--force=yes`, and `-f` in `-uf`. */
function mightBeOption(arg: Argument, option: string): boolean {
  if (couldBe(arg, option) || arg.start.startsWith(`${option}=`)) return true;
  const isCluster = (text: string): boolean => /^-[a-z]+$/i.test(text);
  return (
    isCluster(option) &&
    isCluster(arg.start) &&
    [...option].every((letter) => arg.start.includes(letter))
  );
}
