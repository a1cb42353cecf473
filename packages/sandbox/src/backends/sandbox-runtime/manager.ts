// @anthropic-ai/sandbox-runtime wraps each command, and has one network filter for the whole process.
import { once } from "node:events";
import { createRequire } from "node:module";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { join } from "node:path";
import pLimit from "p-limit";
import { NoSandbox } from "../backend.js";

/** The part of its API that is used here, as of 0.0.78. */
interface Library {
  initialize(config: object): Promise<void>;
  updateConfig(config: object): void;
  wrapWithSandbox(command: string): Promise<string>;
  cleanupAfterCommand(): void;
  reset(): Promise<void>;
}

/** The part of the library's config that differs between commands. */
interface Settings {
  readonly network?: object;
  readonly filesystem?: object;
  readonly allowPty?: boolean;
}

export interface Manager {
  wrap(command: string, settings: Settings): Promise<string>;
  cleanupAfterCommand(): void;
}

/** It is an optional peer, so no bundler or compiler should look for it. */
export const PACKAGE = "@anthropic-ai/sandbox-runtime";

/** The folder of the programs that the library starts inside its sandbox on Linux. */
export const helpersFolder = (): string =>
  join(createRequire(import.meta.url).resolve(PACKAGE), "../../vendor");

let shared: Promise<{ manager: Manager; close(): Promise<void> }> | undefined;
let users = 0;
/** The proxy of the session that started a command last. */
let route: ((socket: Socket) => void) | undefined;

async function startManager(): Promise<Awaited<NonNullable<typeof shared>>> {
  const { SandboxManager: library }: { SandboxManager: Library } = await import(PACKAGE).catch(
    () => {
      throw new NoSandbox(`Install ${PACKAGE} beside Yantra.`);
    },
  );
  const entrance = createServer((socket) => (route ? route(socket) : socket.destroy())).unref();
  await once(entrance.listen(0, "127.0.0.1"), "listening");
  const close = (): Promise<void> => library.reset().finally(() => entrance.close());
  const httpProxyPort = (entrance.address() as AddressInfo).port;
  const configOf = ({ network, filesystem, allowPty }: Settings): object => ({
    network: { allowedDomains: [], deniedDomains: [], httpProxyPort, ...network },
    filesystem: { denyRead: [], allowWrite: [], denyWrite: [], ...filesystem },
    allowPty,
  });
  // Most settings are read only from the one config of the process, so commands take turns with it.
  const inTurn = pLimit(1);
  const manager: Manager = {
    wrap: (command, settings) =>
      inTurn(() => {
        library.updateConfig(configOf(settings));
        return library.wrapWithSandbox(command);
      }),
    cleanupAfterCommand: () => library.cleanupAfterCommand(),
  };
  try {
    await library.initialize(configOf({}));
    return { manager, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Sends commands' connections to this proxy from now on. Returns the function that stops that. */
export function routeTo(proxy: typeof route): () => void {
  route = proxy;
  return () => {
    if (route === proxy) route = undefined;
  };
}

export async function borrowManager(): Promise<{ manager: Manager; giveBack(): Promise<void> }> {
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
