// Linux's inotify, called directly. Node's `fs.watch` hides an overflow of the kernel's queue, and
// cannot be asked whether more events are waiting.
import { closeSync, constants, openSync } from "node:fs";

import { openLibc } from "../disk/libc.js";

export const IN = {
  MODIFY: 0x2,
  ATTRIB: 0x4,
  CLOSE_WRITE: 0x8,
  MOVED_FROM: 0x40,
  MOVED_TO: 0x80,
  CREATE: 0x100,
  DELETE: 0x200,
  DELETE_SELF: 0x400,
  MOVE_SELF: 0x800,
  Q_OVERFLOW: 0x4000,
  ONLYDIR: 0x1000000,
  DONT_FOLLOW: 0x2000000,
  ISDIR: 0x40000000,
} as const;

export interface InotifyEvent {
  readonly watch: number;
  readonly mask: number;
  /** Of an entry in the watched folder. Empty for the watched file or folder itself. */
  readonly name: string;
}

export interface Inotify {
  /** The watch's number, which is the same for the same inode. */
  add(path: string, mask: number): number | "exhausted" | "failed";
  remove(watch: number): void;
  /**
   * Empties the queue. The kernel queues an event before the system call that caused it returns, so
   * this has every change that was complete when it was called.
   */
  drain(): InotifyEvent[];
  /** Whether anything was mounted or unmounted since the last time. That causes no event. */
  haveMountsChanged(): boolean;
  close(): void;
}

const O_CLOEXEC = 0o2000000;
const POLLPRI = 0x2;
/** `struct inotify_event`, before its name. */
const HEADER_BYTES = 16;
const BUFFER_BYTES = 64 * 1024;

/** Rejects with why there is none, and what to do about it. */
export async function openInotify(): Promise<Inotify> {
  const { koffi, libc } = await openLibc();
  const addWatch = libc.func("int inotify_add_watch(int, const char *, uint32_t)");
  const removeWatch = libc.func("int inotify_rm_watch(int, int)");
  const read = libc.func("intptr_t read(int, void *, size_t)");
  const poll = libc.func("int poll(void *, unsigned long, int)");
  const close = libc.func("int close(int)");

  const mountTable = openSync("/proc/self/mountinfo", "r");
  const fd: number = libc.func("int inotify_init1(int)")(constants.O_NONBLOCK | O_CLOEXEC);
  if (fd < 0) {
    closeSync(mountTable);
    throw new Error(
      "the system gives no more inotify instances. Raise fs.inotify.max_user_instances",
    );
  }
  const buffer = Buffer.allocUnsafeSlow(BUFFER_BYTES);
  // `struct pollfd`, on a little-endian processor.
  const mountsRequest = Int32Array.of(mountTable, POLLPRI);

  return {
    add(path, mask) {
      const watch: number = addWatch(fd, path, mask);
      if (watch >= 0) return watch;
      return koffi.errno() === koffi.os.errno.ENOSPC ? "exhausted" : "failed";
    },
    remove: (watch) => void removeWatch(fd, watch),
    drain(): InotifyEvent[] {
      const events: InotifyEvent[] = [];
      for (;;) {
        const length = Number(read(fd, buffer, BUFFER_BYTES));
        const isBroken = length < 0 && koffi.errno() !== koffi.os.errno.EAGAIN;
        if (isBroken) events.push({ watch: -1, mask: IN.Q_OVERFLOW, name: "" });
        for (let at = 0; at < length; ) {
          const [start, end] = [
            at + HEADER_BYTES,
            at + HEADER_BYTES + buffer.readUInt32LE(at + 12),
          ];
          const name = end > start ? buffer.toString("utf8", start, buffer.indexOf(0, start)) : "";
          events.push({ watch: buffer.readInt32LE(at), mask: buffer.readUInt32LE(at + 4), name });
          at = end;
        }
        // A read that left room has emptied the queue. Reading on could chase a busy writer for ever.
        if (length < BUFFER_BYTES / 2) return events;
      }
    },
    haveMountsChanged: () => poll(mountsRequest, 1, 0) !== 0,
    close(): void {
      close(fd);
      closeSync(mountTable);
    },
  };
}
