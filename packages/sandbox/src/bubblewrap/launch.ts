import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import type { Environment } from "../sandbox.js";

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
  readonly argv: readonly string[];
  readonly env: Environment;
}

/** One run of bubblewrap, with a process table of its own. */
export interface Box {
  readonly child: ChildProcess & { stdin: Writable; stdout: Readable; stderr: Readable };
  /** Resolves to the exit code, once no process is left in it. */
  readonly ended: Promise<number>;
  signal(name: "SIGTERM" | "SIGKILL"): void;
}

const ISOLATION =
  "--unshare-user --unshare-pid --unshare-ipc --unshare-uts --unshare-cgroup-try --cap-drop ALL --die-with-parent --new-session";

/** Gives a process a network with nothing but loopback, and leaves it otherwise as it is. */
export function ownNetwork({ bwrap }: Pick<Programs, "bwrap">): string[] {
  return [bwrap, "--unshare-user", "--unshare-net", "--dev-bind", "/", "/"];
}

export function launch({ programs, networkOf, filter, mountArguments, argv, env }: Launch): Box {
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
    ...["--seccomp", "4", "--info-fd", "5"],
    ...Object.entries(env).flatMap(([name, value]) =>
      value === undefined ? [] : ["--setenv", name, value],
    ),
    ...mountArguments,
  ];
  const child = spawn(program, args, {
    cwd: "/",
    env: {},
    detached: true,
    stdio: Array(6).fill("pipe"),
  }) as Box["child"];
  const [stdin, , , settingsPipe, filterPipe, infoPipe] = child.stdio as unknown as (Readable &
    Writable)[];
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
  const ended = once(child, "exit").then(async ([code, signal]) => {
    hasExited = true;
    // The first process takes all the others with it, and is the last to go.
    for (const pid = await first; pid && isRunning(pid); ) await setTimeout(2);
    return code ?? 128 + constants.signals[signal as NodeJS.Signals];
  });
  return {
    child,
    ended,
    signal: (name) =>
      void first.then((pid) => {
        try {
          if (!hasExited)
            process.kill(pid ? (name === "SIGTERM" ? -pid : pid) : (child.pid ?? Number.NaN), name);
        } catch {
          // It has ended by itself.
        }
      }),
  };
}

function isRunning(pid: number): boolean {
  try {
    return /^\d+ \(bwrap\) [^ZX]/.test(readFileSync(`/proc/${pid}/stat`, "latin1"));
  } catch {
    return false;
  }
}
