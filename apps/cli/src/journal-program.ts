import { type Command, InvalidArgumentError, Option } from "commander";
import { HELP } from "./help.js";

const OUTCOMES = [
  "ok",
  "error",
  "denied",
  "invalid_input",
  "unknown_tool",
  "timeout",
  "cancelled",
  "failed",
  "interrupted",
];
const UNITS_MS: Readonly<Record<string, number>> = {
  s: 1000,
  m: 60_000,
  h: 3_600_000,
  d: 86_400_000,
};

/** Adds log, diff, undo and redo. `done` gets the exit code. */
export function addJournalCommands(program: Command, done: (code: number) => void): void {
  const add = (name: "log" | "diff" | "undo" | "redo", description: string): Command => {
    const command = program.command(name).description(description).addHelpText("after", HELP[name]);
    return command.action(async () => {
      const commands = await import("./commands/journal/index.js");
      done(
        await commands.runJournalCommand(name, {
          ...command.optsWithGlobals(),
          id: command.args[0],
        }),
      );
    });
  };

  add("log", "show the calls that were made")
    .option(
      "-n, --limit <count>",
      "only the latest; 0 for all (default: 50 in a table, all as JSON)",
      count,
    )
    .option("-f, --follow", "go on showing calls as they are made")
    .option("--tool <name>", "only this tool's")
    .addOption(new Option("--outcome <code>", "only those that ended so").choices(OUTCOMES))
    .option("--changed", "only those that changed files")
    .option("--since <time>", "only since a date, or for the last 30m, 2h or 1d", time);
  add("diff", "show what a call or a session changed")
    .argument("[id]", "from the log (default: the latest change)")
    .option("--stat", "only a line for each file")
    .option("--ignored", "also the content of ignored files that commands changed");
  const [undo] = [
    add("undo", "take back what a call or a session changed"),
    add("redo", "reverse an undo"),
  ].map((command) =>
    command
      .argument("[id]", "from the log (default: the latest)")
      .option("--dry-run", "show what it would do")
      .option("--force", "go ahead where it would refuse, keeping what that overrides")
      .option("-y, --yes", "do not ask before undoing a command"),
  );
  undo
    ?.option("--git", "also take back commits, resets, branches, tags, stashes and staging")
    .addOption(
      new Option("--continue", "finish an undo or redo that was interrupted").conflicts([
        "abort",
        "dryRun",
      ]),
    )
    .addOption(new Option("--abort", "roll one back").conflicts("dryRun"));
}

function count(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

function time(text: string): Date {
  const [, amount, unit = ""] = /^(\d{1,6})([smhd])$/.exec(text) ?? [];
  // With no zone, a date is in local time, as the table is.
  const local = /^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T00:00` : text;
  const date = new Date(
    amount
      ? Date.now() - Number(amount) * (UNITS_MS[unit] ?? 0)
      : /^\d{4}-/.test(text)
        ? local
        : Number.NaN,
  );
  if (Number.isNaN(date.getTime()))
    throw new InvalidArgumentError("Write it like 30m, 2h, 1d or 2026-12-24T18:00.");
  return date;
}
