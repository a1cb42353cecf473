import type { CommandOptions, Processes } from "@yantra/core";
import { asOwnChange } from "../files/seen-files.js";
import type { Scope } from "../scope.js";
import { type Background, createBackground } from "./background.js";
import { createLauncher, type Launcher } from "./launcher.js";
import type { Machine } from "./machine.js";
import { run } from "./run.js";

interface Shells {
  readonly launcher: Launcher;
  readonly background: Background;
}

export function createProcesses(scope: Scope, machine: Machine): Processes {
  const shells = (): Shells =>
    scope.session.state(
      "yantra:shells",
      () => {
        const launcher = createLauncher(machine);
        return { launcher, background: createBackground(launcher) };
      },
      ({ launcher, background }) => background.close().finally(launcher.close),
    );
  async function permitCommand(
    command: string,
    background: boolean,
    options: CommandOptions | undefined,
  ): Promise<boolean> {
    const outsideSandbox = Boolean(options?.outsideSandbox);
    await scope.permit({ effect: { kind: "exec", command, background, outsideSandbox } });
    return outsideSandbox;
  }
  async function using(access: "read" | "write"): Promise<Background> {
    await scope.permit({ effect: { kind: "use", service: "processes", access } });
    return shells().background;
  }

  return {
    async run(command, options) {
      const isOutside = await permitCommand(command, false, options);
      return asOwnChange(scope.session, undefined, () =>
        run(scope, shells().launcher, command, isOutside),
      );
    },
    async start(command, options) {
      const isOutside = await permitCommand(command, true, options);
      const started = shells().background.start(scope, command, isOutside);
      return started.finally(scope.onClose(() => started));
    },
    list: async () => (await using("read")).list(),
    read: async (id, { waitMs = 0, maxBytes = scope.maxOutputBytes } = {}) =>
      (await using("read")).read(scope, id, waitMs, maxBytes),
    write: async (id, input) => (await using("write")).write(id, input),
    stop: async (id) => (await using("write")).stop(id),
  };
}
