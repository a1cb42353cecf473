import { spawnSync } from "node:child_process";
import { closeSync, constants, lstatSync, openSync } from "node:fs";
import { Socket } from "node:net";

const NAMES = ["/dev/.yantra-stdout", "/dev/.yantra-stderr"];

export interface Pipes {
  readonly readers: readonly Socket[];
  readonly writers: readonly number[];
  /** Once the command has the writing ends. */
  release(): void;
}

/**
 * Real pipes for a command's output. Node's own are sockets, which `> /dev/stderr` cannot open.
 * Undefined where they cannot be made.
 */
export function openPipes(): Pipes | undefined {
  const areThere = (): boolean =>
    NAMES.every((name) => lstatSync(name, { throwIfNoEntry: false })?.isFIFO());
  try {
    if (!areThere()) spawnSync("mkfifo", NAMES, { env: { PATH: "/usr/bin:/bin" } });
    if (!areThere()) return undefined;
    const ends = NAMES.map((name) => openSync(name, constants.O_RDONLY | constants.O_NONBLOCK));
    const writers = NAMES.map((name) => openSync(name, constants.O_WRONLY));
    const readers = ends.map((fd) => new Socket({ fd, readable: true, writable: false }));
    return { readers, writers, release: () => writers.forEach((fd) => void closeSync(fd)) };
  } catch {
    return undefined;
  }
}
