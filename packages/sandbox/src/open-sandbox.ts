import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { pathBelow } from "@yantra/core";
import { explainFailure } from "./explain.js";
import { findGit } from "./git.js";
import { readGitSettings } from "./git-settings.js";
import { startKeeper } from "./keeper.js";
import { isWithin, realOf } from "./machine.js";
import { removeFolder } from "./remove-folder.js";
import type {
  Backend,
  Child,
  Command,
  Environment,
  Mount,
  Sandbox,
  SandboxOptions,
} from "./sandbox.js";
import { createView } from "./view/view.js";
import { createWatchman } from "./watchman.js";

/** Stands in where the user's own home cannot be covered, because the workspace holds it. */
const SPARE_HOME = "/run/home";

/** Starts one session's sandbox. */
export async function openSandbox(backend: Backend, options: SandboxOptions): Promise<Sandbox> {
  const { workspaceDir, stateDir } = options;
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
  const keeper = await startKeeper(backend.keeperPrefix(options), folder).catch((error) => {
    removeFolder(folder);
    throw error;
  });
  try {
    for (const path of [home.source, join(folder, "tmp"), join(folder, "run")])
      mkdirSync(path, { recursive: true, mode: 0o700 });
    const own = { hidden: [folder, ...(stateDir ? [stateDir] : [])] };
    const view = createView(
      { ...options, confinements: [...options.confinements, own] },
      userHome,
      git,
    );
    const discardsDir = join(stateDir ?? folder, "discarded");
    const watchman = createWatchman(view, keeper, { workspaceDir, discardsDir, git });
    const confiner = await backend.open(options, { folder, home, keeper });
    const { config, excludes } = await settings;
    writeFileSync(join(folder, "run/gitconfig"), config(`${confiner.runFolder}/gitignore`));
    // Caches that these name lie outside, so the private home takes their place.
    const ownEnv = {
      CARGO_HOME: undefined,
      GOPATH: undefined,
      YANTRA_SANDBOX: backend.name,
      GIT_CONFIG_SYSTEM: `${confiner.runFolder}/gitconfig`,
    };

    const children = new Set<Child>();
    let mounts: readonly Mount[] = [];
    let ignored: string | undefined;
    async function start(command: Command, env: Environment): Promise<Child> {
      const scene = await watchman.before(command.isBackground);
      const settle = (): Promise<void> => watchman.after(command.isBackground);
      try {
        mounts = await view.mounts(scene, command.isBackground);
        const patterns = ignorePatterns(mounts, scene.repository?.top ?? workspaceDir);
        if (patterns !== ignored)
          writeFileSync(join(folder, "run/gitignore"), `${excludes}\n${patterns}`);
        ignored = patterns;
        const { ended, stdin, stop } = await confiner.start(command, mounts, { ...env, ...ownEnv });
        const child: Child = {
          stdin,
          stop,
          ended: ended.finally(() => settle().finally(() => children.delete(child))),
        };
        children.add(child);
        return child;
      } catch (error) {
        await settle();
        throw error;
      }
    }

    return {
      start,
      isAlive: keeper.isAlive,
      takeNotes: watchman.takeNotes,
      explain: (command, output) => explainFailure({ command, output, mounts, options }),
      async close(): Promise<void> {
        for (const child of children) child.stop();
        await Promise.allSettled([...children].map((child) => child.ended));
        await confiner.close().finally(keeper.close);
        removeFolder(folder);
      },
    };
  } catch (error) {
    await keeper.close();
    throw error;
  }
}

/** `git add -A` would otherwise fail on each file that it cannot open. */
function ignorePatterns(mounts: readonly Mount[], top: string): string {
  return mounts
    .flatMap(({ path, access }) => (access === "none" && pathBelow(top, path)) || [])
    .map((path) => `/${path.replace(/[\\*?[ ]/g, "\\$&").replaceAll("\n", "?")}\n`)
    .join("");
}
