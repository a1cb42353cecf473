import { openSync } from "node:fs";
import { type Attachment, listProc, readProc } from "@yantra/process/internal";
import { linkTarget } from "@yantra/workspace/internal";

const O_CLOEXEC = 0o2000000;

let covers: ReadonlyMap<number, number> | undefined;

/**
 * `stdio` for a child, with /dev/null in the place of each descriptor that whoever started this
 * process left open. Node hands those on, and bubblewrap would let them into the sandbox. `hasNew` is for
 * when this process may have opened such descriptors itself, as a terminal's are.
 */
export function coveringInherited(
  stdio: Attachment["stdio"],
  hasNew = false,
): ("pipe" | "ignore" | number)[] {
  if (!covers || hasNew) covers = findCovers();
  const length = Math.max(stdio.length, ...[...covers.keys()].map((fd) => fd + 1));
  return Array.from({ length }, (_, fd) => stdio[fd] ?? covers?.get(fd) ?? "ignore");
}

function findCovers(): Map<number, number> {
  const inherited = listProc("self/fdinfo").filter((fd) => fd > 2 && isHandedOn(fd));
  const nothing = inherited.length > 0 ? openSync("/dev/null", "r") : -1;
  return new Map(inherited.map((fd) => [fd, nothing]));
}

function isHandedOn(fd: number): boolean {
  // The change feed's is not, and its fdinfo has a line for each watched file.
  if (linkTarget(`/proc/self/fd/${fd}`) === "anon_inode:inotify") return false;
  // The descriptor that listed the others has gone.
  const flags = /^flags:\s*(\d+)/m.exec(readProc(`self/fdinfo/${fd}`))?.[1];
  return flags !== undefined && (Number.parseInt(flags, 8) & O_CLOEXEC) === 0;
}
