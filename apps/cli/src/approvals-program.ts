import type { Command } from "commander";
import { HELP } from "./help.js";

const load = (): Promise<typeof import("./commands/approvals.js")> =>
  import("./commands/approvals.js");

/** Adds `approvals` and its subcommands. `done` gets the exit code. */
export function addApprovalCommands(program: Command, done: (code: number) => void): void {
  const approvals = program
    .command("approvals")
    .description("see and answer the questions that wait in any process")
    .addHelpText("after", HELP.approvals);
  const add = (name: string, description: string, isDefault = false): Command =>
    approvals
      .command(name, { isDefault })
      .description(description)
      .addHelpText("after", HELP.approvals);

  add("list", "show them, oldest first", true).action(async () =>
    done(await (await load()).listApprovals(program.opts())),
  );
  add("allow <id>", "let that call go ahead")
    .option("--for-session", "also allow the same call for the rest of its session")
    .action(async (id: string, { forSession }) => {
      const answer = forSession ? "session" : "once";
      done(await (await load()).answerApproval(program.opts(), id, { answer }));
    });
  add("deny <id> [reason...]", "refuse that call, and tell the model why").action(
    async (id: string, words: string[]) => {
      const answer = { answer: "no", reason: words.join(" ") } as const;
      done(await (await load()).answerApproval(program.opts(), id, answer));
    },
  );
}
