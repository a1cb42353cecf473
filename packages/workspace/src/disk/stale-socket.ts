import { openLibc } from "./libc.js";
import { pin } from "./pin.js";

const [AF_UNIX, SOCK_DGRAM, SOCK_CLOEXEC] = [1, 2, 0o2000000];

let probe: Promise<(path: string) => boolean> | undefined;

/** On Linux, whether this socket file has certainly outlived its process. Nothing can listen on it again. */
export async function isStaleSocket(path: string): Promise<boolean> {
  probe ??= openProbe().catch(() => () => false);
  return (await probe)(path);
}

/** Addressing a datagram socket sends nothing and makes no connection, so a listener never notices. */
async function openProbe(): Promise<(path: string) => boolean> {
  const { koffi, libc } = await openLibc();
  const socket = libc.func("int socket(int, int, int)");
  const connect = libc.func("int connect(int, void *, uint32_t)");
  const close = libc.func("int close(int)");
  return (path) => {
    const fd: number = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    let pinned: ReturnType<typeof pin> | undefined;
    try {
      // An address holds only 108 bytes, and the descriptor's name is short.
      pinned = pin(path);
      const address = Buffer.concat([
        Buffer.from(Uint16Array.of(AF_UNIX).buffer),
        Buffer.from(`${pinned.handle}\0`),
      ]);
      return (
        connect(fd, address, address.length) < 0 && koffi.errno() === koffi.os.errno.ECONNREFUSED
      );
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === "ENOENT";
    } finally {
      pinned?.release();
      close(fd);
    }
  };
}
