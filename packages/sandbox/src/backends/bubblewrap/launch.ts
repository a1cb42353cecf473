import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import {
  type Environment,
  endTree,
  exitCodeOf,
  readProc,
  type SignalTree,
  sendSignal,
} from "@yantra/process";
import type { Mount } from "../../sandbox.js";
import { findMisplaced, mountTable } from "./check-mounts.js";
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
  /** A process in the network to join. Without one, the machine's is used. */
  readonly networkOf: number | undefined;
  readonly filter: Buffer;
  readonly mountArguments: readonly string[];
  /** Those of its mounts whose names a running command could change. */
  readonly exposed: readonly Mount[];
  readonly argv: readonly string[];
  readonly env: Environment;
}

/** One run of bubblewrap, with a process table of its own. */
export interface Box {
  readonly child: ChildProcess & { stdin: Writable; stdout: Readable; stderr: Readable };
  /** Resolves to the exit code, once no process is left in it. */
  readonly ended: Promise<number>;
  /** Asks its processes to end, and then makes them. */
  stop(): void;
  kill(): void;
  /** As Ctrl-C would. */
  interrupt(): void;
  hasMade(connection: Socket): boolean;
}

const ISOLATION =
  "--unshare-user --unshare-pid --unshare-ipc --unshare-uts --unshare-cgroup-try --cap-drop ALL --die-with-parent --new-session";

/** Gives a process a network with nothing but loopback, and leaves it otherwise as it is. */
export function ownNetwork({ bwrap }: Pick<Programs, "bwrap">): string[] {
  return [bwrap, "--unshare-user", "--unshare-net", "--dev-bind", "/", "/"];
}

export function launch({
  programs,
  networkOf,
  filter,
  mountArguments,
  exposed,
  argv,
  env,
}: Launch): Box {
  const join = [
    programs.nsenter,
    `--target=${networkOf}`,
    "--user",
    "--net",
    "--preserve-credentials",
  ];
  const [program = "", ...args] = [
    ...(networkOf ? join : []),
    programs.bwrap,
    "--args",
    "3",
    "--",
    ...argv,
  ];
  // The environment is set inside, since a variable such as LD_PRELOAD must not reach bubblewrap.
  const settings = [
    ...ISOLATION.split(" "),
    ...(programs.canDisableUserns ? ["--disable-userns"] : []),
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
    stdio: coveringInherited(Array(7).fill("pipe")),
  }) as Box["child"];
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
  void first.then(async (pid) => {
    const misplaced =
      pid && exposed.length > 0 && (await misplacedIn(pid, exposed, () => hasExited));
    if (!misplaced) return goPipe?.end("go");
    child.stderr.emit(
      "data",
      Buffer.from(`${misplaced.path} changed while the sandbox was starting. Try again.\n`),
    );
    return kill();
  });
  return {
    child,
    ended,
    kill,
    stop: () => void tree.then(endTree),
    interrupt: () => void first.then((pid) => pid && !hasExited && sendSignal(-pid, "SIGINT")),
    hasMade: (connection) => firstPid !== undefined && holdsOtherEnd(firstPid, connection),
  };
}

/** Waits for bubblewrap to have made its mounts, which it has once it has dropped its capabilities. */
async function misplacedIn(
  pid: number,
  mounts: readonly Mount[],
  isGone: () => boolean,
): Promise<Mount | undefined> {
  while (!/^CapEff:\s+0+$/m.test(readProc(`${pid}/status`))) {
    if (isGone()) return undefined;
    await setTimeout(2);
  }
  return findMisplaced(mounts, mountTable(pid), mountTable("self"));
}

function isRunning(pid: number): boolean {
  return /^\d+ \(bwrap\) [^ZX]/.test(readProc(`${pid}/stat`));
}
