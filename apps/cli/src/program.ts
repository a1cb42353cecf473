import { Command, CommanderError, Option } from "commander";
import { addApprovalCommands } from "./approvals-program.js";
import { addDraftCommands } from "./draft-program.js";
import { EXIT } from "./exit.js";
import type { DataOption, FormatOption, GlobalOptions } from "./global-options.js";
import { HELP } from "./help.js";
import { addJournalCommands } from "./journal-program.js";
import { addMemoryCommands } from "./memory-program.js";
import { addPluginCommands } from "./plugin-program.js";
import { displayable } from "./terminal.js";
import { VERSION } from "./version.js";

const INPUT = "key=value pairs, one JSON object, or - to read that from stdin";

const INPUT_HINT = 'Input is key=value, quoted if it holds spaces: command="ls -la". See --help.';

const format = (description: string): Option =>
  new Option("--format <name>", description).choices([
    "openai",
    "openai-responses",
    "anthropic",
    "gemini",
  ]);

const data = (): Option =>
  new Option("--data", "print JSON, with each result's data for programs").implies({ json: true });

/** Runs the command that the arguments name, loading only that one. Resolves to the exit code. */
export async function runProgram(argv: readonly string[]): Promise<number> {
  const program = new Command("yantra")
    .description("Tools that let a language model act: files, shell, web and memory.")
    .option("-w, --workspace <dir>", "the folder that the tools work in (default: this one)")
    .option("--config <file>", "settings to use in place of the workspace's yantra.toml")
    .addOption(
      new Option("--profile <name>", "the rules to start from").choices([
        "strict",
        "read-only",
        "autonomous",
      ]),
    )
    .option("--agent <name>", "use the tools, and for `run` the prompt and model, of [agents.NAME]")
    .option("--session <id>", "the session that the calls belong to, or to show or undo")
    .option("--draft <name>", "work in this draft of the workspace, which is made at first use")
    .option("--json", "print JSON")
    .version(VERSION)
    .addHelpText("after", HELP.yantra)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(displayable(text)) })
    .showHelpAfterError("Add --help for usage.")
    .exitOverride();

  let code: number = EXIT.done;
  function command(
    name: keyof typeof HELP,
    description: string,
    run: (
      options: GlobalOptions & FormatOption & DataOption,
      args: readonly [string, string[]],
    ) => Promise<number>,
  ): Command {
    const added = program.command(name).description(description).addHelpText("after", HELP[name]);
    return added.action(async () => {
      code = await run(added.optsWithGlobals(), added.processedArgs as [string, string[]]);
    });
  }

  command("call", "run one tool call", async (options, args) =>
    (await import("./commands/call.js")).call(options, ...args),
  )
    .addOption(data())
    .argument("<tool>", "the tool's name")
    .argument("[input...]", INPUT)
    .showHelpAfterError(INPUT_HINT);
  command("batch", "run a model's turn of calls", async (options, [file]) =>
    (await import("./commands/batch.js")).batch(options, file),
  )
    .argument("<file>", "the calls, or - to read them from stdin")
    .addOption(data().conflicts("format"))
    .addOption(format("take this provider's assistant message, and print the messages to append"));
  command("tools", "list the tools on offer", async (options) =>
    (await import("./commands/tools.js")).tools(options),
  ).addOption(format("print this provider's `tools` value"));
  command("check", "give the verdict on a call, running nothing", async (options, args) =>
    (await import("./commands/check.js")).check(options, ...args),
  )
    .argument("<tool>", "the tool's name, or - to read many calls from stdin")
    .argument("[input...]", INPUT)
    .showHelpAfterError(INPUT_HINT);
  command("mcp", "serve the tools to an MCP client, on stdio", async (options) =>
    (await import("./commands/mcp.js")).mcp(options),
  ).option("--prefix <text>", "put this before each tool's name, as in yantra_");
  command("serve", "serve the tools over HTTP: MCP, REST and OpenAPI", async (options) =>
    (await import("./commands/serve.js")).serve(options),
  ).option("--listen <host:port>", "where to listen; port 0 picks one (default: 127.0.0.1:7700)");
  command("console", "watch and steer this workspace's calls, in a browser", async (options) =>
    (await import("./commands/console.js")).openConsole(options),
  ).option("--listen <host:port>", "where to listen (default: any free port on 127.0.0.1)");
  addApprovalCommands(program, (result) => {
    code = result;
  });
  command("login", "log in to a mounted MCP server, with OAuth", async (options, [server]) =>
    (await import("./commands/login.js")).login(options, server),
  )
    .argument("<server>", "the NAME of an [mcp.servers.NAME] that has a url")
    .option("--scope <scopes>", "more scopes to ask for, with spaces between")
    .option("--client-id <id>", "a client that you have registered with the service")
    .option("--client-secret-env <name>", "the variable that holds that client's secret")
    .option("--port <number>", "where the browser comes back to (default: any free port)");
  command("logout", "delete the saved login to a mounted MCP server", async (options, [server]) =>
    (await import("./commands/login.js")).logout(options, server),
  ).argument("<server>", "the NAME of an [mcp.servers.NAME] that has a url");
  const run = program
    .command("run")
    .description("give a model a task and the tools")
    .argument("[task...]", "what to do. Piped stdin joins it. With none, a conversation starts")
    .option("--model <provider/name>", "in place of the setting `model`")
    .option("--resume [id]", "continue a conversation (default: the latest)")
    .addHelpText("after", HELP.run)
    .action(async (words: string[]) => {
      code = await (await import("./commands/run/index.js")).run(run.optsWithGlobals(), words);
    });
  const exec = program
    .command("exec")
    .description("run a program, such as your coding agent, in the sandbox and under the journal")
    .usage("[options] -- <command...>")
    .argument("<command...>", "the program and its arguments")
    .option("--client <name>", "the coding agent that it starts, if the command has another name")
    .addHelpText("after", HELP.exec)
    .showHelpAfterError("Put -- before the command: yantra exec -- ls -l")
    .action(async (words: string[]) => {
      code = await (await import("./commands/exec/index.js")).exec(exec.optsWithGlobals(), words);
    });
  addJournalCommands(program, (result) => {
    code = result;
  });
  addDraftCommands(program, (result) => {
    code = result;
  });
  command(
    "clean",
    "remove the journals and caches of workspaces that have been deleted",
    async (options) => (await import("./commands/clean.js")).clean(options),
  )
    .option("--dry-run", "show what it would remove")
    .option(
      "--purge",
      "remove all state of the one that --workspace names, memory, conversations and drafts too",
    )
    .option("-y, --yes", "do not ask");
  const memory = program.command("memory").description("see and change what is remembered");
  addMemoryCommands(memory.addHelpText("after", HELP.memory), (result) => {
    code = result;
  });
  addPluginCommands(program, (result) => {
    code = result;
  });
  command("init", "write a commented yantra.toml, and trust it", async (options) =>
    (await import("./commands/init.js")).init(options),
  );
  command("setup", "put Yantra's tools in a client, for this project", async (options, [client]) =>
    (await import("./commands/setup.js")).setup(options, client),
  )
    .argument("<client>", "claude, codex, gemini, opencode, cursor or vscode")
    .option("--dry-run", "show what it would change")
    .option("--remove", "take off what it added");
  command("trust", "accept what this folder's yantra.toml loosens", async (options) =>
    (await import("./commands/trust.js")).trust(options),
  );
  command("doctor", "report what works here, and how to fix the rest", async (options) =>
    (await import("./commands/doctor/index.js")).doctor(options),
  );

  try {
    await program.parseAsync(argv);
    return code;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  }
}
