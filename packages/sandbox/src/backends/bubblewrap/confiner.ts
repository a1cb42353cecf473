import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { pathBelow } from "@yantra/core/internal";
import { type Command, type Environment, forwardOutput } from "@yantra/process/internal";
import { isWithin, peek } from "@yantra/workspace";
import { ownPath, pathInView } from "@yantra/workspace/internal";
import { writeFetchProxy } from "../../fetch-proxy.js";
import type { Mount, Profile } from "../../sandbox.js";
import type { ConfinedChild, Confiner, SessionParts } from "../backend.js";
import { addCovers } from "./add-covers.js";
import { javaVariables } from "./java-options.js";
import { type Box, launch, type Programs } from "./launch.js";
import {
  BUILT_INSIDE,
  fingerprint,
  mountArguments,
  privateMounts,
  RUN_FOLDER,
  shutName,
} from "./mount-arguments.js";
import { findOutsideSockets } from "./outside-sockets.js";
import { connectRunner, type Runner } from "./runner.js";
import { seccompFilter } from "./seccomp.js";

/**
 * Starting bubblewrap costs several times what a short command does, so foreground commands share
 * one that stays, until the mounts change. Each background command gets its own. All are in the
 * keeper's network, and have the same /tmp.
 */
export async function openBubblewrap(
  programs: Programs,
  profile: Profile,
  session: SessionParts,
): Promise<Confiner> {
  const { folder, home, keeper } = session;
  const { workspaceDir } = profile;
  writeFileSync(join(folder, "run", shutName(false)), "", { mode: 0 });
  mkdirSync(join(folder, "run", shutName(true)), { mode: 0 });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  // In the machine's own network, sockets with abstract names, such as X11's, would be within reach.
  const sockets =
    keeper.isPrivate && !profile.allowUnixSockets ? findOutsideSockets(profile, keeper) : undefined;
  const filter = seccompFilter(keeper.isPrivate || profile.allowUnixSockets) ?? Buffer.alloc(0);
  const network = keeper.isPrivate ? await session.connectNetwork(keeper) : undefined;
  const own = {
    HOME: home.path,
    TMPDIR: "/tmp",
    // Without its capabilities, root cannot give files away as tar would have it do.
    ...(process.getuid?.() === 0 && { TAR_OPTIONS: "--no-same-owner" }),
    ...network?.env,
  };
  const withFetchProxy = network?.env.HTTP_PROXY
    ? writeFetchProxy(join(folder, "run"), RUN_FOLDER)
    : undefined;
  const forJava = javaVariables({ ...own, JAVA_TOOL_OPTIONS: profile.env.JAVA_TOOL_OPTIONS });

  /** Commands see a draft at the workspace's own path. */
  const atOwnPath = (mount: Mount): Mount => ({
    ...mount,
    path: ownPath(mount.path),
    source: pathInView(workspaceDir, mount.source ?? mount.path),
  });
  const box = (
    { argv, attachment }: Pick<Command, "argv" | "attachment">,
    mounts: readonly Mount[],
    env: Environment,
  ): Box =>
    launch({
      programs,
      workspaceDir,
      filter,
      argv,
      env,
      attachment,
      keeper: keeper.isPrivate || profile.isAttended ? keeper : undefined,
      mountArguments: mountArguments(mounts.map(atOwnPath), session, ownPath(workspaceDir)),
      exposed: exposedAmong(mounts).map(atOwnPath),
    });
  const isFixed = ({ path, access }: Mount): boolean =>
    (access === "read" || access === "empty") &&
    /^\/(usr|s?bin|lib\w*|etc|sys|nix|gnu)(\/|$)/.test(path) &&
    !isWithin(workspaceDir, path);

  let idle: { runner: Runner; print: string } | undefined;
  async function startForeground(
    command: Command,
    mounts: readonly Mount[],
    env: Environment,
  ): Promise<ConfinedChild> {
    const print = fingerprint(mounts, isFixed);
    const waiting = idle;
    idle = undefined;
    const isUsable = waiting?.print === print && waiting.runner.isAlive();
    if (!isUsable) await waiting?.runner.close();
    const runner = isUsable
      ? waiting.runner
      : await connectRunner(
          box({ argv: [process.execPath, `${BUILT_INSIDE}/runner-worker.js`] }, mounts, {}),
        );
    const child = runner.run(command, env);
    const release = async (): Promise<void> => {
      if (idle) await runner.close();
      else idle = { runner, print };
    };
    return { ...child, ended: child.ended.finally(release) };
  }

  return {
    runFolder: RUN_FOLDER,
    hasOwnTmp: true,
    coverSockets:
      sockets &&
      ((mounts, quietSince) => sockets.find([...privateMounts(session), ...mounts], quietSince)),
    async start(command, mounts, env): Promise<ConfinedChild> {
      const whole = { ...env, ...own, ...forJava, ...withFetchProxy?.(env) };
      if (!command.isBackground) return startForeground(command, mounts, whole);
      const running = box(command, mounts, whole);
      const child = asChild(running, command);
      if (!profile.isAttended) return child;
      const pid = await running.started;
      const place = { programs, workspaceDir: ownPath(workspaceDir), keeperPid: keeper.pid };
      return {
        ...child,
        cover: async (covers) => (pid ? addCovers(place, pid, covers.map(atOwnPath)) : undefined),
      };
    },
    async close(): Promise<void> {
      network?.close();
      sockets?.close();
      await idle?.runner.close();
    },
  };
}

/** The mounts that lie in a folder that commands can write. */
function exposedAmong(mounts: readonly Mount[]): Mount[] {
  const writable = mounts.filter(({ access }) => access === "write");
  return mounts.filter(
    ({ path, source }) =>
      source === undefined &&
      writable.some((it) => pathBelow(it.path, path)) &&
      peek(path)?.isSymbolicLink() === false,
  );
}

function asChild(
  { child, ended, stop, kill, interrupt, hasMade, processes }: Box,
  { attachment, onOutput }: Command,
): ConfinedChild {
  const drained = (attachment ? [] : forwardOutput(child, onOutput)).map((stream) =>
    finished(stream, { writable: false }),
  );
  return {
    stdin: child.stdin,
    ended: Promise.all([ended, Promise.allSettled(drained)]).then(([exitCode]) => ({
      exitCode,
      endedLeftovers: false,
    })),
    stop,
    kill,
    interrupt,
    hasMade,
    processes,
  };
}
