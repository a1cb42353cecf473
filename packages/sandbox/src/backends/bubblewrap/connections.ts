import type { Socket } from "node:net";
import { listProc, readProc } from "@yantra/process/internal";
import { linkTarget } from "@yantra/workspace/internal";

const LISTENING = "0A";
const portOf = (address = ""): number => Number.parseInt(address.slice(-4), 16);

/** Whether a process in the sandbox whose first process is `pid` has the client's end of this connection open. */
export function holdsOtherEnd(pid: number, { remotePort, localPort }: Socket): boolean {
  const [inode, another] = tcpSockets(pid)
    .filter(([, from, to]) => portOf(from) === remotePort && portOf(to) === localPort)
    .map((fields) => fields[9]);
  // A command can reuse another's port number on a second loopback address.
  if (inode === undefined || another !== undefined) return false;

  // The sandbox's own /proc lists just its processes.
  const inside = `${pid}/root/proc`;
  return listProc(inside).some((member) =>
    listProc(`${inside}/${member}/fd`).some(
      (fd) => linkTarget(`/proc/${inside}/${member}/fd/${fd}`) === `socket:[${inode}]`,
    ),
  );
}

/** The ports that are listened on in the network of the process `pid`. */
export function listeningPorts(pid: number): number[] {
  return tcpSockets(pid).flatMap(([, from, , state]) => (state === LISTENING ? portOf(from) : []));
}

/** The fields of each row in the kernel's tables. */
function tcpSockets(pid: number): string[][] {
  return ["tcp", "tcp6"]
    .flatMap((table) => readProc(`${pid}/net/${table}`).split("\n"))
    .map((line) => line.trim().split(/\s+/));
}
