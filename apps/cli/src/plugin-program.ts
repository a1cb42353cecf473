import type { Command } from "commander";
import type { GlobalOptions } from "./global-options.js";
import { HELP } from "./help.js";

export interface PluginOptions extends GlobalOptions {
  readonly runScripts?: boolean;
}

const manage = (): Promise<typeof import("./commands/plugin/manage.js")> =>
  import("./commands/plugin/manage.js");

/** Adds `plugin` and its subcommands. `done` gets the exit code. */
export function addPluginCommands(program: Command, done: (code: number) => void): void {
  const plugin = program
    .command("plugin")
    .description("add other people's tools, or write your own")
    .addHelpText("after", HELP.plugin);
  function command(
    usage: string,
    description: string,
    run: (options: PluginOptions, argument: string) => Promise<number>,
  ): Command {
    const added = plugin.command(usage).description(description).addHelpText("after", HELP.plugin);
    return added.action(async (argument) => done(await run(added.optsWithGlobals(), argument)));
  }

  command("add <spec>", "install or upgrade a plugin, for all your projects", async (...args) =>
    (await manage()).add(...args),
  ).option("--run-scripts", "run the install scripts of the package and its dependencies");
  command("list", "show the plugins, with their tools, hosts and secrets", async (options) =>
    (await manage()).list(options),
  );
  command("remove <package>", "delete a plugin that was added", async (...args) =>
    (await manage()).remove(...args),
  );
  command("new <name>", "make a plugin's package, in a new folder", async (...args) =>
    (await import("./commands/plugin/new.js")).newPlugin(...args),
  );
}
