// A small trusted process for each session, outside the sandbox. It holds the session's network, and
// outlives a Yantra that is killed just long enough to clear up after it.

import { connect, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { removeTree } from "@yantra/workspace";
import { boundSocketFiles, createIndex, type SocketFile } from "@yantra/workspace/internal";
import type { ControlFile } from "./guard/control-file.js";

/** What must be checked if Yantra dies before it can do so itself. */
export interface Watch {
  readonly files: readonly (readonly [string, ControlFile])[];
  readonly roots: readonly string[];
  readonly hidden: readonly string[];
  readonly workspaceDir: string;
  /** The same, but for a draft that is a copy. */
  readonly ownWorkspaceDir: string;
  readonly discardsDir: string;
  readonly protectedNames: readonly string[];
  readonly mountedHooks: string | undefined;
}

export type Order =
  | { readonly kind: "listen" | "connect"; readonly id: number; readonly port: number }
  | { readonly kind: "sockets"; readonly id: number }
  | { readonly kind: "watch"; readonly watch: Watch }
  /** When the baseline was last true, while any command runs. */
  | { readonly kind: "busy"; readonly since: number | undefined };

/** Comes with the server or the socket. The first has the id 0, and says that the keeper is up. */
export interface Answer {
  readonly id: number;
  readonly pid?: number;
  readonly files?: readonly SocketFile[];
  readonly problem?: string;
}

/** For the kernel to have ended the sandbox's processes. */
const DYING_MS = 100;

let watch: Watch | undefined;
let busySince: number | undefined;

function obey(order: Order): void {
  if (order.kind === "watch") watch = order.watch;
  else if (order.kind === "busy") busySince = order.since;
  else if (order.kind === "sockets") listSockets(order.id);
  else if (order.kind === "listen") listen(order.id, order.port);
  else dial(order.id, order.port, ["127.0.0.1", "::1"]);
}

function listSockets(id: number): void {
  boundSocketFiles().then(
    (files) => process.send?.({ id, files }),
    () => process.send?.({ id }),
  );
}

function listen(id: number, port: number): void {
  const server = createServer().on("error", ({ message }) =>
    process.send?.({ id, problem: message }),
  );
  server.listen(port, "127.0.0.1", () => process.send?.({ id }, server, () => server.close()));
}

function dial(id: number, port: number, [host, ...others]: string[]): void {
  // Paused, so that what a server says first is left for Yantra to read.
  const socket = connect({ port, host }, () => process.send?.({ id }, socket)).pause();
  socket.on("error", ({ message }) =>
    others.length > 0 ? dial(id, port, others) : process.send?.({ id, problem: message }),
  );
}

async function clearUp(folder: string): Promise<void> {
  if (watch && busySince !== undefined) {
    const [{ settle }, { survey }, { findGit }] = await Promise.all([
      import("./guard/settle.js"),
      import("./guard/survey.js"),
      import("./git.js"),
      setTimeout(DYING_MS),
    ]);
    const found = await survey(
      watch.roots.map((root) => createIndex(root)),
      watch,
    );
    const baseline = { time: busySince, files: new Map(watch.files) };
    await settle(baseline, found, { ...watch, git: findGit(watch.ownWorkspaceDir) });
  }
  removeTree(folder);
}

const [folder] = process.argv.slice(2);
if (folder && process.send) {
  process.title = "yantra-keeper";
  // A send that fails means that Yantra has gone, which "disconnect" deals with.
  process.on("error", () => {}).on("message", obey);
  process.on("disconnect", () => clearUp(folder).finally(() => process.exit()));
  process.send({ id: 0, pid: process.pid });
}
