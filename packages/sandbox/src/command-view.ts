// Works out what one command of a session may see.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathBelow } from "@yantra/core/internal";
import type { Command } from "@yantra/process/internal";
import { isWithin, peek, realOf } from "@yantra/workspace";
import { ownPath } from "@yantra/workspace/internal";
import type { Confiner } from "./backends/backend.js";
import type { Git } from "./git.js";
import type { GitSettings } from "./git-settings.js";
import type { Reach } from "./guard/git-guard.js";
import type { Survey } from "./guard/survey.js";
import type { CurrentFiles } from "./mounts/plan-mounts.js";
import { type Repository, repositoryMounts, repositoryOf } from "./mounts/repository-mounts.js";
import type { CommandProfile, Mount, Profile, Restriction } from "./sandbox.js";

export interface CommandView {
  /** For its start. */
  readonly mounts: readonly Mount[];
  /** The covers that sockets need by now. */
  findSockets(): Promise<readonly Mount[]>;
  /** All the mounts that it would get by now. */
  replan(): Promise<readonly Mount[]>;
  /** From now on it plans for these files of settings. */
  protect(configs: readonly string[]): void;
}

type CommandReach = Reach & { readonly repository: Repository | undefined };

export interface CommandViews {
  reachOf(command: Command, wanted: CommandProfile): CommandReach;
  open(
    command: Command,
    wanted: CommandProfile,
    reach: CommandReach,
    found: Survey,
  ): Promise<CommandView>;
  /** The mounts that were worked out last. */
  latest(): readonly Mount[];
}

interface Parts {
  readonly profile: Profile;
  /** The session's own. */
  readonly folder: string;
  readonly userHome: string;
  readonly git: Git;
  readonly settings: GitSettings;
  readonly confiner: Confiner;
  planMounts(current: CurrentFiles): Mount[];
}

export function createCommandViews(parts: Parts): CommandViews {
  const { profile, folder, userHome, git, settings, confiner, planMounts } = parts;
  const { workspaceDir } = profile;
  let latest: readonly Mount[] = [];
  let ignored: string | undefined;

  return {
    latest: () => latest,
    reachOf(command, { restrictions }): CommandReach {
      const repository = repositoryOf(profile, userHome);
      const shut = restrictions.filter(
        ({ path, access }) => access === "none" && peek(path)?.isDirectory(),
      );
      return {
        repository,
        isBackground: command.isBackground && !command.mayCommit,
        store: repository?.store,
        hidden: shut.map(({ path }) => path),
      };
    },
    async open(command, wanted, { repository, isBackground }, { gitDirs, ...found }) {
      let { configs } = found;
      const forGit = repository
        ? await repositoryMounts(repository, workspaceDir, isBackground, git)
        : [];
      const shown = [...(await settings.pathsFor(gitDirs)), ...(command.terminal?.paths ?? [])]
        .filter((path) => !isWithin(ownPath(workspaceDir), ownPath(path)))
        .map((path): Mount => ({ path, access: "read", source: realOf(path) }));
      let planned: readonly Mount[] = [];
      const findSockets = async (since?: number): Promise<Mount[]> =>
        (await confiner.coverSockets?.(planned, since)) ?? [];

      async function plan(
        restrictions: readonly Restriction[],
        quietSince?: number,
      ): Promise<readonly Mount[]> {
        planned = planMounts({ restrictions, configs, commandMounts: [...forGit, ...shown] });
        const mounts = [...planned, ...(await findSockets(quietSince))];
        const patterns = ignorePatterns(mounts, configs, repository?.top ?? workspaceDir);
        if (patterns !== ignored)
          writeFileSync(join(folder, "run/gitignore"), `${settings.excludes}\n${patterns}`);
        [latest, ignored] = [mounts, patterns];
        return mounts;
      }
      return {
        mounts: await plan(wanted.restrictions, wanted.quietSince),
        findSockets,
        protect(paths): void {
          configs = paths;
        },
        replan: async () => plan((await wanted.findRestrictions?.()) ?? wanted.restrictions),
      };
    },
  };
}

/**
 * `git add -A` would otherwise fail on each file that it cannot open. It would also start to track Yantra's
 * settings, which no later checkout could then change.
 */
function ignorePatterns(mounts: readonly Mount[], configs: readonly string[], top: string): string {
  return [...mounts.flatMap(({ path, access }) => (access === "none" ? path : [])), ...configs]
    .flatMap((path) => pathBelow(top, path) || [])
    .map((path) => `/${path.replace(/[\\*?[ ]/g, "\\$&").replaceAll("\n", "?")}\n`)
    .join("");
}
