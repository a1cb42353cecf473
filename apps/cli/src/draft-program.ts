import { type Command, Option } from "commander";
import { HELP } from "./help.js";

/** The commands that take `--draft`. */
const IN_DRAFT = [
  "call",
  "batch",
  "check",
  "tools",
  "mcp",
  "serve",
  "run",
  "exec",
  "log",
  "diff",
  "undo",
  "redo",
];

const PATHS = "only these files and folders, relative to the workspace, and no commits";
const REGENERABLE = "also the folders that a build makes again, such as node_modules";

const keep = (): Option =>
  new Option("--keep <side>", "for each conflict, keep this side's whole file").choices([
    "workspace",
    "draft",
  ]);

/** Adds `draft` and its subcommands, and the check of `--draft`. `done` gets the exit code. */
export function addDraftCommands(program: Command, done: (code: number) => void): void {
  program.hook("preAction", (_, command) => checkDraftFlag(program, command));
  const drafts = program
    .command("draft")
    .description("review, apply and discard drafts of the workspace")
    .addHelpText("after", HELP.draft);
  function add(name: "list" | "diff" | "apply" | "discard", description: string): Command {
    const command = drafts.command(name).description(description).addHelpText("after", HELP.draft);
    return command.action(async () => {
      const { runDraftCommand } = await import("./commands/draft/index.js");
      done(await runDraftCommand(name, command.optsWithGlobals(), command.args));
    });
  }

  add("list", "show them, and how much each has to apply");
  add("diff", "show what an apply would change")
    .argument("<name>", "the draft")
    .argument("[path...]", PATHS)
    .option("--stat", "only a line for each file")
    .option("--ignored", "also the content of files that git ignores")
    .option("--regenerable", REGENERABLE)
    .addOption(keep());
  add("apply", "bring a draft's changes into the workspace, all or none")
    .argument("<name>", "the draft")
    .argument("[path...]", PATHS)
    .option("--regenerable", REGENERABLE)
    .addOption(keep())
    .option("--dry-run", "show what it would do");
  add("discard", "delete a draft for good")
    .argument("<name>", "the draft")
    .option("-y, --yes", "do not ask, even if it has unapplied work");
}

/** A `--draft` that was ignored would leave the user thinking that the workspace is untouched. */
function checkDraftFlag(program: Command, command: Command): void {
  const { draft } = program.opts();
  if (draft === undefined) return;
  const group = command.parent === program ? undefined : command.parent?.name();
  if (group === "draft")
    command.error(
      "error: `yantra draft` takes no --draft. Give the name after the command, as in: yantra draft diff NAME",
    );
  if (group || !IN_DRAFT.includes(command.name()))
    command.error(
      `error: \`yantra ${group ?? command.name()}\` does not work in a draft. --draft is for: ${IN_DRAFT.join(", ")}.`,
    );
  if (draft === "") command.error("error: --draft needs a name, and was given an empty one.");
}
