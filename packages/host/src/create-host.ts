import type { Processes, SavedOutput, Session } from "@yantra/core";
import { loadPart } from "@yantra/core/internal";
import { assertSupportedSystem } from "@yantra/workspace";
import { folderRules, ownPath } from "@yantra/workspace/internal";
import { createFiles } from "./files/files.js";
import type { Access, Host, HostCall, HostOptions, SessionView } from "./host.js";
import { createMachine } from "./processes/machine.js";
import { createScope } from "./scope.js";
import { resolveInSession, VIEW } from "./session-view.js";

/** This machine. What commands and requests need is loaded when the first one is made. */
export function createHost(options: HostOptions = {}): Host {
  assertSupportedSystem();
  const { maxResponseBytes, maxDocumentBytes, maxRedirects = 10, stateDir } = options;
  const { proxy, noProxy = [] } = options;
  const machine = createMachine(options);

  return {
    get shell(): Host["shell"] {
      return machine.shell().name;
    },
    resolvePath: resolveInSession,
    ownPath,
    viewOf: (find) => find(VIEW) as SessionView | undefined,
    ignoreRules: async (workspaceDir) => folderRules(workspaceDir),
    findSandbox: async (workspaceDir) => (await machine.backend(workspaceDir)).name,
    runProgram: async (program) =>
      (await import("./processes/run-program.js")).runProgram(program, machine),
    async saveOutput(session: Session, text: string): Promise<SavedOutput | undefined> {
      const writer = (await import("./saved-output.js")).writeOutput({ session, stateDir });
      writer.add(Buffer.from(text));
      return writer.finish();
    },
    open(call: HostCall): Access {
      const scope = createScope(call, { stateDir, warn: machine.warn, syntax: options.syntax });
      return {
        files: createFiles(scope),
        processes: lazyProcesses(async () =>
          (await import("./processes/processes.js")).createProcesses(scope, machine),
        ),
        net: {
          request: async (wanted) =>
            (await loadPart("the HTTP client", import("./net/request.js"))).request(scope, wanted, {
              maxResponseBytes,
              maxDocumentBytes,
              maxRedirects,
              proxy,
              noProxy,
            }),
        },
        close: scope.close,
        quietSince: () => scope.quietSince,
        exitCode: () => scope.exitCode,
        obstacle: () => scope.obstacle,
        backgroundEnded: () => Promise.all(scope.backgroundEnds),
        markChanged(): void {
          scope.quietSince = performance.now();
        },
      };
    },
  };
}

function lazyProcesses(load: () => Promise<Processes>): Processes {
  return {
    run: async (command, options) => (await load()).run(command, options),
    start: async (command, options) => (await load()).start(command, options),
    list: async () => (await load()).list(),
    read: async (id, options) => (await load()).read(id, options),
    write: async (id, input) => (await load()).write(id, input),
    interrupt: async (id) => (await load()).interrupt(id),
    closeInput: async (id) => (await load()).closeInput(id),
    stop: async (id) => (await load()).stop(id),
  };
}
