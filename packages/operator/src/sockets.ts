// The processes of one workspace find each other through Unix sockets in one private folder. A process that
// makes calls listens on `calls-ID`, and an operator that answers questions listens on `operator-ID`.
import { once } from "node:events";
import * as fs from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { newCallId } from "@yantra/core/internal";

type Role = "calls" | "operator";

export interface Listener {
  /** False once somebody has deleted the folder. */
  isFindable(): boolean;
  close(): void;
}

const MAX_ADDRESS_BYTES = 103;
/** Another process that ends removes the folder if it is empty, which may be just as this one has made it. */
const ATTEMPTS = 3;

/** For a program that exits without closing its runtime. */
const ownFiles = new Set<string>();
function removeOwnFiles(): void {
  for (const file of ownFiles) fs.rmSync(file, { force: true });
}

export function socketsIn(folder: string, role: Role): string[] {
  try {
    return fs.readdirSync(folder).filter((name) => name.startsWith(`${role}-`));
  } catch {
    return [];
  }
}

/** A socket's address has little room, so on Linux it names the folder by a descriptor. */
async function atAddress<T>(
  folder: string,
  name: string,
  use: (address: string) => Promise<T>,
): Promise<T> {
  const path = join(folder, name);
  if (Buffer.byteLength(path) <= MAX_ADDRESS_BYTES) return use(path);
  if (process.platform !== "linux")
    throw new Error(`${folder} is too long for a socket. Set XDG_STATE_HOME to a shorter path.`);
  const fd = fs.openSync(folder, "r");
  return use(`/proc/self/fd/${fd}/${name}`).finally(() => fs.closeSync(fd));
}

/** Neither the listener nor its connections keep the process alive. */
export async function listenIn(
  folder: string,
  role: Role,
  onConnection: (socket: Socket) => void,
  attempts: number = ATTEMPTS,
): Promise<Listener> {
  const id = newCallId().slice(4);
  const file = join(folder, `${role}-${id}`);
  const server = createServer((socket) => onConnection(socket.unref().on("error", () => {})));
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Under its own name it would look stale until it listens.
    await atAddress(folder, id, (path) =>
      once(server.listen({ path, exclusive: true }), "listening"),
    );
    fs.renameSync(join(folder, id), file);
  } catch (error) {
    server.close();
    if (attempts > 1) return listenIn(folder, role, onConnection, attempts - 1);
    throw error;
  }
  server.unref().on("error", () => {});
  if (ownFiles.add(file).size === 1) process.on("exit", removeOwnFiles);
  return {
    isFindable: () => fs.existsSync(file),
    close(): void {
      server.close();
      if (ownFiles.delete(file) && ownFiles.size === 0) process.off("exit", removeOwnFiles);
      try {
        fs.unlinkSync(file);
        fs.rmdirSync(folder);
      } catch {
        // Others are still in it, or it has been deleted.
      }
    },
  };
}

/** Undefined where nobody listens. The socket of a process that was killed is removed. */
export async function connectTo(folder: string, name: string): Promise<Socket | undefined> {
  try {
    return await atAddress(folder, name, async (path) => {
      const socket = connect(path).on("error", () => {});
      await once(socket, "connect");
      return socket;
    });
  } catch (error) {
    if (Object(error).code === "ECONNREFUSED") fs.rm(join(folder, name), () => {});
    return undefined;
  }
}

/** Whether an operator is there to answer a question. */
export async function hasOperator(folder: string): Promise<boolean> {
  for (const name of socketsIn(folder, "operator"))
    if ((await connectTo(folder, name))?.destroy()) return true;
  return false;
}
