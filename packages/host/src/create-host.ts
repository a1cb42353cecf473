import type { SavedOutput, Session } from "@yantra/core";
import { createFiles } from "./files/files.js";
import { resolvePath } from "./files/resolve-path.js";
import type { Access, Host, HostCall, HostOptions } from "./host.js";
import { findShell, type Shell } from "./processes/shell.js";
import { createScope } from "./scope.js";

/** This machine. What commands and requests need is loaded when the first one is made. */
export function createHost(options: HostOptions = {}): Host {
  const { passEnv = [], maxResponseBytes = 1024 * 1024, maxRedirects = 10, stateDir } = options;
  const { proxy, noProxy = [] } = options;
  let found: Shell | undefined;
  const shell = (): Shell => {
    found ??= findShell(process.env.PATH);
    return found;
  };

  return {
    get shell(): Host["shell"] {
      return shell().name;
    },
    resolvePath,
    async saveOutput(session: Session, text: string): Promise<SavedOutput | undefined> {
      const writer = (await import("./saved-output.js")).writeOutput({ session, stateDir });
      writer.add(Buffer.from(text));
      return writer.finish();
    },
    open(call: HostCall): Access {
      const scope = createScope(call, stateDir);
      return {
        files: createFiles(scope),
        processes: {
          run: async (command) =>
            (await import("./processes/run.js")).run(scope, command, { shell: shell(), passEnv }),
        },
        net: {
          request: async (wanted) =>
            (await import("./net/request.js")).request(scope, wanted, {
              maxResponseBytes,
              maxRedirects,
              proxy,
              noProxy,
            }),
        },
        close: scope.close,
      };
    },
  };
}
