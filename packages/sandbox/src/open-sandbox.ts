import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { pathBelow, ToolError } from "@yantra/core";
import type { Command } from "@yantra/process";
import { isWithin, peek, projectRepository, realOf, removeTree } from "@yantra/workspace";
import type { Backend } from "./backends/backend.js";
import { explainFailure } from "./explain.js";
import { findGit } from "./git.js";
import { readGitSettings } from "./git-settings.js";
import { createGitGuard } from "./guard/git-guard.js";
import { startKeeper } from "./keeper.js";
import { createMountPlanner } from "./mounts/plan-mounts.js";
import { repositoryMounts } from "./mounts/repository-mounts.js";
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
      isWithin(workspaceDir, userHome) || /^\/(tmp|usr\/.*)?$/.test(userHome)
        ? SPARE_HOME
        : userHome,
    source: join(stateDir ?? folder, "home"),
  };
  const git = findGit(workspaceDir);
  const settings = readGitSettings(git, workspaceDir, userHome);
  const keeper = await startKeeper(backend.keeperPrefix(profile), folder).catch((error) => {
    removeTree(folder);
    throw error;
  });
  try {
    for (const path of [home.source, join(folder, "tmp"), join(folder, "run")])
      mkdirSync(path, { recursive: true, mode: 0o700 });
    const hidden = [...profile.hidden, folder, ...(stateDir ? [stateDir] : [])];
    const planMounts = createMountPlanner({ ...profile, hidden }, userHome);
    const guard = createGitGuard(keeper, {
      workspaceDir,
      discardsDir: join(stateDir ?? folder, "discarded"),
      git,
    });
    const confiner = await backend.open(profile, { folder, home, keeper, connectNetwork });
    const { config, excludes } = await settings;
    writeFileSync(join(folder, "run/gitconfig"), config(`${confiner.runFolder}/gitignore`));
    // Caches that these name lie outside, so the private home takes their place.
    const ownEnv = {
      CARGO_HOME: undefined,
      GOPATH: undefined,
      YANTRA_SANDBOX: backend.name,
      GIT_CONFIG_SYSTEM: `${confiner.runFolder}/gitconfig`,
    };

    const children = new Set<SandboxedChild>();
    let mounts: readonly Mount[] = [];
    let ignored: string | undefined;
    async function start(
      command: Command,
      { env, restrictions, quietSince }: CommandProfile,
    ): Promise<SandboxedChild> {
      const { isBackground } = command;
      const repository = projectRepository(workspaceDir, userHome);
      const shut = restrictions.filter(
        ({ path, access }) => access === "none" && peek(path)?.isDirectory(),
      );
      const reach = {
        isBackground,
        store: repository?.store,
        hidden: shut.map(({ path }) => path),
      };
      const { configs } = await guard.before(reach, quietSince);
      try {
        const forGit = repository
          ? await repositoryMounts(repository, workspaceDir, isBackground, git)
          : [];
        mounts = planMounts({ restrictions, configs, repositoryMounts: forGit });
        const patterns = ignorePatterns(mounts, repository?.top ?? workspaceDir);
        if (patterns !== ignored)
          writeFileSync(join(folder, "run/gitignore"), `${excludes}\n${patterns}`);
        ignored = patterns;
        const confined = await confiner.start(command, mounts, { ...env, ...ownEnv });
        let checkedAt = Number.POSITIVE_INFINITY;
        const ended = confined.ended.finally(async () => {
          checkedAt = await guard.after(reach).finally(() => children.delete(child));
        });
        const child: SandboxedChild = { ...confined, ended, quietSince: () => checkedAt };
        children.add(child);
        return child;
      } catch (error) {
        await guard.after(reach);
        throw error;
      }
    }

    return {
      start,
      isAlive: keeper.isAlive,
      takeNotes: guard.takeNotes,
      explain: (command, output) => explainFailure({ command, output, mounts, profile }),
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

/** `git add -A` would otherwise fail on each file that it cannot open. */
function ignorePatterns(mounts: readonly Mount[], top: string): string {
  return mounts
    .flatMap(({ path, access }) => (access === "none" && pathBelow(top, path)) || [])
    .map((path) => `/${path.replace(/[\\*?[ ]/g, "\\$&").replaceAll("\n", "?")}\n`)
    .join("");
}
