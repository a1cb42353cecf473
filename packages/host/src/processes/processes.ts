import type { CommandOptions, Processes } from "@yantra/core";
import { openIndex, type WorkspaceIndex } from "@yantra/workspace";
import { asOwnCommand } from "../files/seen-files.js";
import type { Scope } from "../scope.js";
import { type Background, createBackground } from "./background.js";
import { createLauncher, type Launcher } from "./launcher.js";
import type { Machine } from "./machine.js";
import { run } from "./run.js";

interface Shells {
  readonly index: WorkspaceIndex;
  readonly launcher: Launcher;
  readonly background: Background;
}

export function createProcesses(scope: Scope, machine: Machine): Processes {
  const shells = (): Shells =>
    scope.session.state(
      "shells",
      () => {
        const index = openIndex(scope.workspaceDir, machine.warn);
        const launcher = createLauncher(machine, index);
        return { index, launcher, background: createBackground(launcher) };
      },
      ({ index, launcher, background }) =>
        background.close().finally(launcher.close).finally(index.close),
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
      const { index, launcher } = shells();
      const owner = { session: scope.session, quietSince: () => scope.quietSince };
      return asOwnCommand(owner, index, () => run(scope, launcher, command, isOutside));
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
