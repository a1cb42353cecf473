import { mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ToolError } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import type { Command } from "@yantra/process/internal";
import { isWithin, realOf, removeTree } from "@yantra/workspace";
import { mountedPath, programIn, viewAt } from "@yantra/workspace/internal";
import type { Backend } from "./backends/backend.js";
import { listeningPorts } from "./backends/bubblewrap/connections.js";
import { createCommandViews } from "./command-view.js";
import { poll, prepareCovering, prepareCoverWatch } from "./cover-watch.js";
import { explainFailure } from "./explain.js";
import { findGit } from "./git.js";
import { readGitSettings } from "./git-settings.js";
import { createGitGuard } from "./guard/git-guard.js";
import { foldName } from "./guard/letter-case.js";
import { startKeeper } from "./keeper.js";
import { createMountPlanner, mountAt } from "./mounts/plan-mounts.js";
import type {
  CommandProfile,
  Loopback,
  Mount,
  Network,
  Profile,
  Sandbox,
  SandboxedChild,
} from "./sandbox.js";

/** Stands in where the user's own home cannot be covered, because the workspace holds it. */
const SPARE_HOME = "/run/home";
const GUARD_EVERY_MS = 100;
const MAX_NOTES = 10;

/** Starts one session's sandbox. `connectNetwork` is not called for an `open` network. */
export async function openSandbox(
  backend: Backend,
  profile: Profile,
  connectNetwork: (loopback: Loopback) => Promise<Network>,
): Promise<Sandbox> {
  const { workspaceDir, stateDir } = profile;
  if (stateDir) makeHome(stateDir);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "yantra-session-")));
  const userHome = realOf(homedir()) ?? homedir();
  const home = {
    path:
      isWithin(backend.pathInside(workspaceDir), userHome) || /^\/(tmp|usr\/.*)?$/.test(userHome)
        ? SPARE_HOME
        : userHome,
    source: profile.homeDir ?? join(stateDir ?? folder, "home"),
  };
  const git = findGit(workspaceDir);
  const reading = readGitSettings(
    git,
    workspaceDir,
    userHome,
    join(folder, "run"),
    backend.pathInside,
  );
  const prefix = backend.keeperPrefix(profile);
  const isPrivate = prefix.length > 0 && profile.network !== "open";
  const keeper = await startKeeper(
    programIn(prefix, "/", workspaceDir).argv,
    isPrivate,
    folder,
  ).catch((error) => {
    removeTree(folder);
    throw error;
  });
  try {
    for (const path of [home.source, join(folder, "tmp"), join(folder, "run")])
      mkdirSync(path, { recursive: true, mode: 0o700 });
    const hidden = [...profile.hidden, folder, ...(stateDir ? [stateDir] : [])];

    const planMounts = createMountPlanner({ ...profile, hidden }, userHome);
    const draft = viewAt(workspaceDir);
    const guard = createGitGuard(keeper, {
      workspaceDir,
      // A draft has the same paths as the workspace, and must not share its records.
      discardsDir: join(
        draft ? dirname(mountedPath(draft.root)) : (stateDir ?? folder),
        "discarded",
      ),
      protectedNames: (profile.protectedNames ?? []).map(foldName),
      git,
    });
    const confiner = await backend.open(profile, { folder, home, keeper, connectNetwork });
    const settings = await reading;
    settings.write(confiner.runFolder);
    // Caches that these name lie outside, so the private home takes their place.
    const ownEnv = {
      CARGO_HOME: undefined,
      GOPATH: undefined,
      YANTRA_SANDBOX: backend.name,
      GIT_CONFIG_SYSTEM: `${confiner.runFolder}/gitconfig`,
    };

    const children = new Set<SandboxedChild>();
    const parts = { profile, folder, userHome, git, settings, confiner, planMounts };
    const views = createCommandViews(parts);
    async function start(command: Command, wanted: CommandProfile): Promise<SandboxedChild> {
      const reach = views.reachOf(command, wanted);
      const found = await guard.before(reach, wanted.quietSince);
      try {
        const view = await views.open(command, wanted, reach, found);
        const prepare = profile.isAttended ? prepareCovering : prepareCoverWatch;
        const lookAtCovers = prepare(view);
        const confined = await confiner.start(command, view.mounts, { ...wanted.env, ...ownEnv });
        let stoppedBecause: string | undefined;
        const looks = lookAtCovers(confined).map((look) => async (): Promise<void> => {
          const reason = await look();
          stoppedBecause ??= reason;
          if (reason) (confined.kill ?? confined.stop)();
        });
        const watches = [
          ...looks.map((look) => poll(look)),
          ...(command.mayCommit ? [poll(guard.meanwhile, GUARD_EVERY_MS)] : []),
        ];
        let checkedAt = Number.POSITIVE_INFINITY;
        const ended = confined.ended
          .then((ending) => ({ ...ending, stoppedBecause }))
          .finally(async () => {
            for (const end of watches) end();
            checkedAt = await guard.after(reach).finally(() => children.delete(child));
          });
        const child: SandboxedChild = {
          ...confined,
          ended,
          quietSince: () => checkedAt,
          async catchUp(wasFrozen = false): Promise<void> {
            const guarding = wasFrozen
              ? guard.accept().then(({ configs }) => view.protect(configs))
              : guard.meanwhile(true);
            await Promise.allSettled([guarding]);
            await Promise.allSettled(looks.map((look) => look()));
          },
        };
        children.add(child);
        return child;
      } catch (error) {
        await guard.after(reach);
        throw error;
      }
    }

    const latestInside = (): Mount[] =>
      views.latest().map((mount) => ({ ...mount, path: backend.pathInside(mount.path) }));
    const tempDir = join(folder, "tmp");
    return {
      start,
      tempDir,
      inTempDir(path): string | undefined {
        const rest = confiner.hasOwnTmp ? pathBelow("/tmp", path) : undefined;
        return rest === undefined || mountAt(latestInside(), path)
          ? undefined
          : join(tempDir, rest);
      },
      listensOn: (port) =>
        keeper.isPrivate &&
        !keeper.heldPorts.has(port) &&
        listeningPorts(keeper.pid).includes(port),
      connect: keeper.connect,
      isAlive: keeper.isAlive,
      takeNotes: () => guardNotes(guard.takeNotes(), profile),
      explain: (command, output) =>
        explainFailure({
          command,
          output,
          mounts: latestInside(),
          profile: { ...profile, workspaceDir: backend.pathInside(workspaceDir) },
          heldPorts: keeper.heldPorts,
        }),
      async close(): Promise<void> {
        for (const child of children) child.stop();
        await Promise.allSettled([...children].map((child) => child.ended));
        guard.close();
        await confiner.close().finally(keeper.close);
        removeTree(folder);
      },
    };
  } catch (error) {
    await keeper.close();
    throw error;
  }
}

function makeHome(stateDir: string): void {
  try {
    mkdirSync(join(stateDir, "home"), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new ToolError(
      "failed",
      `The command did not run: the sandbox keeps its home folder in ${JSON.stringify(stateDir)}, which cannot be written ` +
        `(${(error as NodeJS.ErrnoException).code}). Ask the user to set XDG_STATE_HOME to a folder that they can write.`,
    );
  }
}

function guardNotes(undone: readonly string[], { isAttended, protectedNames }: Profile): string[] {
  if (undone.length === 0) return [];
  const what = protectedNames?.length
    ? "the settings of Yantra or of coding agents,"
    : "Yantra's settings";
  const more = undone.length > MAX_NOTES ? ` It undid ${undone.length - MAX_NOTES} more.` : "";
  const advice = isAttended
    ? "Make such a change yourself, once the program has ended."
    : "Ask the user, or use outside_sandbox.";
  return [
    ...undone.slice(0, MAX_NOTES),
    `commands cannot change ${what} or what git would run.${more} ${advice}`,
  ];
}
