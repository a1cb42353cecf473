// Asks Linux which files the Unix sockets of this network namespace are bound to, as sock_diag(7) sets out.
import { openLibc } from "./libc.js";

/** The low 32 bits of its inode's number, and its device as `stat` gives that. */
export type SocketFile = readonly [ino: number, dev: number];

const [AF_NETLINK, SOCK_RAW_CLOEXEC, NETLINK_SOCK_DIAG] = [16, 3 | 0o2000000, 4];
const [BY_FAMILY, DUMP_REQUEST, DONE, VFS_ATTRIBUTE] = [20, 0x301, 3, 1];
/** `nlmsghdr`, and then `unix_diag_req` for AF_UNIX, in any state, with UDIAG_SHOW_VFS. */
const REQUEST = [40, BY_FAMILY | (DUMP_REQUEST << 16), 0, 0, 1, -1, 0, 2, 0, 0];
/** `nlmsghdr` and `unix_diag_msg`. */
const HEADERS_BYTES = 32;

/** Rejects where the kernel does not say. Only for little-endian processors. */
export async function boundSocketFiles(): Promise<SocketFile[]> {
  const { libc } = await openLibc();
  const fd: number = libc.func("int socket(int, int, int)")(
    AF_NETLINK,
    SOCK_RAW_CLOEXEC,
    NETLINK_SOCK_DIAG,
  );
  const read = libc.func("intptr_t read(int, void *, size_t)");
  const [files, buffer] = [[] as SocketFile[], Buffer.alloc(65_536)];
  try {
    libc.func("intptr_t write(int, void *, size_t)")(
      fd,
      Int32Array.from(REQUEST),
      4 * REQUEST.length,
    );
    for (let length = 1; length > 0; ) {
      length = Number(read(fd, buffer, buffer.length));
      for (let at = 0; at < length; at += aligned(buffer.readUInt32LE(at))) {
        const type = buffer.readUInt16LE(at + 4);
        if (type === DONE && buffer.readInt32LE(at + 16) === 0) return files;
        if (type !== BY_FAMILY) throw new Error("the kernel does not list Unix sockets");
        files.push(...fileIn(buffer.subarray(at + HEADERS_BYTES, at + buffer.readUInt32LE(at))));
      }
    }
    throw new Error("the kernel's list of sockets cannot be read");
  } finally {
    libc.func("int close(int)")(fd);
  }
}

const aligned = (bytes: number): number => Math.max((bytes + 3) & ~3, 4);

function fileIn(attributes: Buffer): SocketFile[] {
  for (let at = 0; at < attributes.length; at += aligned(attributes.readUInt16LE(at))) {
    if (attributes.readUInt16LE(at + 2) !== VFS_ATTRIBUTE) continue;
    const dev = attributes.readUInt32LE(at + 8);
    const [major, minor] = [dev >>> 20, dev & 0xfffff];
    return [
      [attributes.readUInt32LE(at + 4), (minor & 0xff) + major * 256 + (minor & ~0xff) * 4096],
    ];
  }
  return [];
}
