import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { dirname } from "node:path";
import type { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import {
  type Attachment,
  type Environment,
  endTree,
  exitCodeOf,
  listProc,
  readProc,
  type SignalTree,
  sendSignal,
} from "@yantra/process/internal";
import { realOf } from "@yantra/workspace";
import { linkTarget, mountTable, programIn } from "@yantra/workspace/internal";
import type { Mount, Profile } from "../../sandbox.js";
import { findMisplaced } from "./check-mounts.js";
import { holdsOtherEnd } from "./connections.js";
import { coveringInherited } from "./inherited.js";

export interface Programs {
  readonly bwrap: string;
  readonly nsenter: string;
  /** Old versions lack the flag. */
  readonly canDisableUserns: boolean;
}

export interface Launch {
  readonly programs: Programs;
  /** The process whose user namespace to join and, if it has a private one, its network. */
  readonly keeper: { readonly pid: number; readonly isPrivate: boolean } | undefined;
  /** Where that lies in a draft, bubblewrap starts among the draft's mounts. */
  readonly workspaceDir: string;
  readonly filter: Buffer;
  readonly mountArguments: readonly string[];
  /** Those of its mounts whose names a running command could change. */
  readonly exposed: readonly Mount[];
  readonly argv: readonly string[];
  readonly env: Environment;
  readonly attachment?: Attachment;
}

/** One run of bubblewrap, with a process table of its own. */
export interface Box {
  /** Resolves to the id of its first process, once its mounts have been made. */
  readonly started: Promise<number | undefined>;
  /** With an attachment, it lacks these streams. */
  readonly child: ChildProcess & { stdin: Writable; stdout: Readable; stderr: Readable };
  /** Resolves to the exit code, once no process is left in it. */
  readonly ended: Promise<number>;
  /** Asks its processes to end, and then makes them. */
  stop(): void;
  kill(): void;
  /** As Ctrl-C would. */
  interrupt(): void;
  hasMade(connection: Socket): boolean;
  /** But for the first, which is bubblewrap's own. */
  processes(): number[];
}

const ISOLATION =
  "--unshare-user --unshare-pid --unshare-ipc --unshare-uts --unshare-cgroup-try --cap-drop ALL --die-with-parent --new-session";

/**
 * Gives a process a network with nothing but loopback, and leaves it otherwise as it is. For an attended sandbox
 * it is also root in its user namespace, since only root there may add mounts to a box that runs.
 */
export function keeperPrefix(
  bwrap: string,
  { network, isAttended }: Pick<Profile, "network" | "isAttended">,
): string[] {
  const flags = [
    ...(network === "open" ? [] : ["--unshare-net"]),
    ...(isAttended ? ["--uid", "0", "--gid", "0"] : []),
  ];
  return flags.length > 0 ? [bwrap, "--unshare-user", ...flags, "--dev-bind", "/", "/"] : [];
}

export function launch({
  programs,
  keeper,
  workspaceDir,
  filter,
  mountArguments,
  exposed,
  argv,
  env,
  attachment,
}: Launch): Box {
  const join = [
    programs.nsenter,
    `--target=${keeper?.pid}`,
    "--user",
    ...(keeper?.isPrivate ? ["--net"] : []),
    "--preserve-credentials",
  ];
  const words = [
    ...(keeper ? join : []),
    programs.bwrap,
    "--args",
    "3",
    "--",
    ...(attachment ? [setsidFor(programs), ...attachment.wrap(argv)] : argv),
  ];
  const [program = "", ...args] = programIn(words, "/", workspaceDir).argv;
  // The environment is set inside, since a variable such as LD_PRELOAD must not reach bubblewrap.
  const settings = [
    ...ISOLATION.split(" "),
    ...(programs.canDisableUserns ? ["--disable-userns"] : []),
    ...["--uid", `${process.getuid?.()}`, "--gid", `${process.getgid?.()}`],
    ...["--seccomp", "4", "--info-fd", "5", "--block-fd", "6"],
    ...Object.entries(env).flatMap(([name, value]) =>
      value === undefined ? [] : ["--setenv", name, value],
    ),
    ...mountArguments,
  ];
  const child = spawn(program, args, {
    cwd: "/",
    env: {},
    detached: true,
    stdio: attachment
      ? coveringInherited(attachment.stdio.toSpliced(3, 4, ...Array(4).fill("pipe")), true)
      : coveringInherited(Array(7).fill("pipe")),
  }) as Box["child"];
  attachment?.connect(child);
  const [stdin, , , settingsPipe, filterPipe, infoPipe, goPipe] =
    child.stdio as unknown as (Readable & Writable)[];
  stdin?.on("error", () => {});
  settingsPipe
    ?.on("error", () => {})
    .resume()
    .end(`${settings.join("\0")}\0`);
  filterPipe
    ?.on("error", () => {})
    .resume()
    .end(filter);

  const first = (infoPipe ? text(infoPipe) : Promise.resolve("")).then(
    (info) => Number(/"child-pid": *(\d+)/.exec(info)?.[1]) || undefined,
    () => undefined,
  );
  let hasExited = false;
  let firstPid: number | undefined;
  const ended = once(child, "exit").then(async ([code, signal]) => {
    hasExited = true;
    // The first process takes all the others with it, and is the last to go.
    for (const pid = await first; pid && isRunning(pid); ) await setTimeout(2);
    return exitCodeOf(code, signal);
  });
  const tree = first.then((pid): SignalTree => {
    firstPid = pid;
    return (signal) => {
      const target = pid ? (signal === "SIGTERM" ? -pid : pid) : child.pid;
      if (!hasExited && target) sendSignal(target, signal);
      return !hasExited;
    };
  });
  const kill = (): void => void tree.then((signalTree) => signalTree("SIGKILL"));

  goPipe?.on("error", () => {}).resume();
  const started = first.then(async (pid) => {
    const misplaced =
      pid &&
      (exposed.length > 0 || attachment) &&
      (await misplacedIn(pid, child.pid, exposed, () => hasExited));
    if (!misplaced) {
      goPipe?.end("go");
      return pid;
    }
    const complaint = `${misplaced.path} changed while the sandbox was starting. Try again.\n`;
    if (attachment) process.stderr.write(complaint);
    else child.stderr.emit("data", Buffer.from(complaint));
    return void kill();
  });
  return {
    started,
    child,
    ended,
    kill,
    stop: () => void tree.then(endTree),
    interrupt: () => void first.then((pid) => pid && !hasExited && sendSignal(-pid, "SIGINT")),
    hasMade: (connection) => firstPid !== undefined && holdsOtherEnd(firstPid, connection),
    processes: () => (firstPid === undefined || hasExited ? [] : processesBeside(firstPid)),
  };
}

/** It comes with nsenter. */
const setsidFor = ({ nsenter }: Programs): string =>
  `${dirname(realOf(nsenter) ?? nsenter)}/setsid`;

function processesBeside(pid: number): number[] {
  const namespaceOf = (id: number): string | undefined => linkTarget(`/proc/${id}/ns/pid`);
  const own = namespaceOf(pid);
  return own ? listProc().filter((it) => it !== pid && namespaceOf(it) === own) : [];
}

/** Waits for bubblewrap to have made its mounts, which it has once it has dropped its capabilities. */
async function misplacedIn(
  pid: number,
  outerPid: number | undefined,
  mounts: readonly Mount[],
  isGone: () => boolean,
): Promise<Mount | undefined> {
  while (!/^CapEff:\s+0+$/m.test(readProc(`${pid}/status`))) {
    if (isGone()) return undefined;
    await setTimeout(2);
  }
  return findMisplaced(mounts, mountTable(pid), mountTable(outerPid ?? "self"));
}

function isRunning(pid: number): boolean {
  return /^\d+ \(bwrap\) [^ZX]/.test(readProc(`${pid}/stat`));
}
