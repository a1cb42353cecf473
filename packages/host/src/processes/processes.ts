import type { Processes, StartOptions } from "@yantra/core";
import { openIndex, type WorkspaceIndex } from "@yantra/workspace/internal";
import { asOwnCommand } from "../files/seen-files.js";
import type { Scope } from "../scope.js";
import { VIEW } from "../session-view.js";
import { type Background, createBackground } from "./background.js";
import { createLauncher, type Launcher, type Permitted } from "./launcher.js";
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
        const launcher = createLauncher(
          machine,
          index,
          scope.session.state(VIEW, () => ({})),
        );
        return { index, launcher, background: createBackground(launcher) };
      },
      ({ index, launcher, background }) =>
        background.close().finally(launcher.close).finally(index.close),
    );
  async function permitCommand(
    command: string,
    background: boolean,
    options: StartOptions = {},
  ): Promise<Permitted> {
    const { outsideSandbox, keepState, tty } = options;
    const cwd = options.cwd ?? (keepState ? scope.view?.()?.folder : undefined);
    const effect = {
      kind: "exec",
      command,
      background,
      outsideSandbox,
      cwd,
      keepState,
      tty: background && tty,
    } as const;
    await scope.permit({ effect });
    return effect;
  }
  async function using(access: "read" | "write"): Promise<Background> {
    await scope.permit({ effect: { kind: "use", service: "processes", access } });
    return shells().background;
  }

  return {
    async run(command, options) {
      const permitted = await permitCommand(command, false, options);
      const { index, launcher } = shells();
      const owner = { session: scope.session, quietSince: () => scope.quietSince };
      return asOwnCommand(owner, index, () =>
        run(scope, launcher, permitted, options?.keepBytes ?? scope.maxOutputBytes),
      );
    },
    async start(command, options) {
      const permitted = await permitCommand(command, true, options);
      const started = shells().background.start(scope, permitted, options?.waitMs);
      return started.finally(scope.onClose(() => started));
    },
    list: async () => (await using("read")).list(),
    read: async (id, options = {}) => (await using("read")).find(id).read(scope, options),
    write: async (id, input) => (await using("write")).find(id).write(input),
    interrupt: async (id) => (await using("write")).find(id).interrupt(),
    closeInput: async (id) => (await using("write")).find(id).closeInput(),
    stop: async (id) => (await using("write")).find(id).stop(),
  };
}
