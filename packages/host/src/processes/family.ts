import { readdirSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

/** A command's shell, and every process that it has started. */
export interface Family {
  /** The shell, which leads a session and a process group of its own. */
  readonly leader: number;
  /** `NAME=value`, in the environment of this command alone. */
  readonly mark: string;
}

const POLL_MS = 10;

/** Asks the family to end, then makes it. Resolves to whether anyone was left to end. */
export async function endFamily(family: Family): Promise<boolean> {
  if (!signalFamily(family, "SIGTERM")) return false;
  for (const [signal, patienceMs] of [
    [0, 300],
    ["SIGKILL", 2000],
  ] as const) {
    const deadline = performance.now() + patienceMs;
    do {
      await setTimeout(POLL_MS);
      if (!signalFamily(family, signal)) return true;
    } while (performance.now() < deadline);
  }
  return true;
}

/** Returns whether anyone was alive to get the signal. */
export function signalFamily(family: Family, signal: NodeJS.Signals | 0): boolean {
  const members = livingMembers(family);
  const groupExists = send(-family.leader, signal);
  for (const member of members ?? []) {
    if (member.group !== family.leader) send(member.pid, signal);
  }
  // A group of nothing but unreaped zombies still takes signals, so /proc has the last word.
  return members ? members.length > 0 : groupExists;
}

function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

interface Member {
  readonly pid: number;
  readonly group: number;
}

/**
 * The process group is not the whole family: `timeout` makes a group of its own, and a daemon a
 * session. /proc shows those too. Undefined where there is no /proc.
 */
function livingMembers({ leader, mark }: Family): Member[] | undefined {
  const newestPid = Number.parseInt(readProc("loadavg").split(" ")[4] ?? "", 10);
  if (Number.isNaN(newestPid)) return undefined;
  // Ids count upwards until they wrap, so most processes are plainly older than the command.
  const mightBeNewer = (pid: number): boolean => pid >= leader || newestPid < leader;

  const members = new Map<number, Member>();
  for (const pid of readdirSync("/proc")
    .map(Number)
    .filter(Number.isInteger)
    .filter(mightBeNewer)) {
    const stat = readProc(`${pid}/stat`);
    const [state, parent, group, session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (!state || state === "Z" || state === "X") continue;
    const belongs =
      Number(session) === leader ||
      members.has(Number(parent)) ||
      readProc(`${pid}/environ`).split("\0").includes(mark);
    if (belongs) members.set(pid, { pid, group: Number(group) });
  }
  return [...members.values()];
}

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}
