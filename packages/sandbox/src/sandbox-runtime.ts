// The back end for macOS. @anthropic-ai/sandbox-runtime wraps each command, and has one network
// filter for the whole process.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import type { Backend, Child, Confiner, Mount, SandboxOptions, SessionParts } from "./sandbox.js";

/** The part of its API that is used here, as of 0.0.78. */
interface Manager {
  initialize(config: object): Promise<void>;
  wrapWithSandbox(command: string, shell?: string, config?: object): Promise<string>;
  cleanupAfterCommand(): void;
  reset(): Promise<void>;
}

/** It is an optional peer, so no bundler or compiler should look for it. */
const PACKAGE = "@anthropic-ai/sandbox-runtime";

/** Where people keep their files. It can only deny, where bubblewrap starts from nothing. */
const USERS_FOLDERS = ["/Users", "/Volumes", "/home", "/mnt", "/media", "/srv"];

let shared: Promise<{ manager: Manager; close(): Promise<void> }> | undefined;
let users = 0;
/** The proxy of the session that started a command last. */
let route: ((socket: Socket) => void) | undefined;

async function startManager(): Promise<Awaited<NonNullable<typeof shared>>> {
  const { SandboxManager: manager }: { SandboxManager: Manager } = await import(PACKAGE).catch(
    () => {
      throw new Error(`Install ${PACKAGE} beside Yantra.`);
    },
  );
  const door = createServer((socket) => (route ? route(socket) : socket.destroy())).unref();
  await once(door.listen(0, "127.0.0.1"), "listening");
  const close = (): Promise<void> => manager.reset().finally(() => door.close());
  try {
    const httpProxyPort = (door.address() as AddressInfo).port;
    await manager.initialize({
      network: { allowedDomains: [], deniedDomains: [], httpProxyPort, allowLocalBinding: true },
      filesystem: { denyRead: [], allowWrite: [], denyWrite: [] },
    });
    return { manager, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function borrow(): Promise<{ manager: Manager; giveBack(): Promise<void> }> {
  shared ??= startManager();
  const started = await shared.catch((error) => {
    shared = undefined;
    throw error;
  });
  users++;
  async function giveBack(): Promise<void> {
    if (--users > 0) return;
    shared = undefined;
    await started.close();
  }
  return { manager: started.manager, giveBack };
}

export async function probeSandboxRuntime(): Promise<Backend> {
  const { manager, giveBack } = await borrow();
  try {
    await promisify(execFile)("/bin/sh", ["-c", await manager.wrapWithSandbox("true")], {
      timeout: 10_000,
    });
    manager.cleanupAfterCommand();
  } catch (error) {
    throw new Error(
      `${PACKAGE} does not work here: ${String(Object(error).stderr || error).trim()}`,
    );
  } finally {
    await giveBack();
  }
  return { name: "sandbox-runtime", keeperPrefix: () => [], open };
}

const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

async function open(
  options: SandboxOptions,
  { folder, home, keeper }: SessionParts,
): Promise<Confiner> {
  if (options.network === "open") throw new Error('sandbox.network = "open" needs bubblewrap.');
  const { manager, giveBack } = await borrow();
  let toProxy: typeof route;
  const wiring = await options.wire({
    isPrivate: false,
    connect: keeper.connect,
    async listen(port, onConnection) {
      toProxy = onConnection;
      return { port, close: () => {} };
    },
  });
  const [run, tmp] = [join(folder, "run"), join(folder, "tmp")];

  function filesystem(mounts: readonly Mount[]): object {
    const paths = (access: Mount["access"]): string[] =>
      mounts.filter((it) => it.access === access).map((it) => it.path);
    const writable = [...paths("write"), tmp, home.source];
    return {
      denyRead: [
        ...USERS_FOLDERS,
        homedir(),
        dirname(options.workspaceDir),
        ...paths("none"),
      ].filter((it) => it !== "/"),
      allowRead: [...paths("read"), ...writable, run],
      allowWrite: writable,
      denyWrite: [
        ...paths("none"),
        ...mounts.filter((it) => it.access === "read" && it.why).map((it) => it.path),
      ],
      // The guard sorts the harmless changes from the others.
      allowGitConfig: true,
    };
  }

  return {
    runFolder: run,
    async start(command, mounts, env): Promise<Child> {
      route = toProxy;
      const inner = ["env", `HOME=${home.source}`, `TMPDIR=${tmp}`, ...command.argv]
        .map(quoted)
        .join(" ");
      const wrapped = await manager.wrapWithSandbox(inner, undefined, {
        filesystem: filesystem(mounts),
      });
      const child = await options.spawn({ ...command, argv: ["/bin/sh", "-c", wrapped] }, env);
      return { ...child, ended: child.ended.finally(() => manager.cleanupAfterCommand()) };
    },
    async close(): Promise<void> {
      if (route === toProxy) route = undefined;
      wiring.close();
      await giveBack();
    },
  };
}
