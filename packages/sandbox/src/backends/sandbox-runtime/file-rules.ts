// This back end starts from the whole machine, where bubblewrap starts from nothing.
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { isWithin, realOf } from "@yantra/workspace";
import { viewAt } from "@yantra/workspace/internal";
import type { Mount, Profile } from "../../sandbox.js";
import type { FileRule } from "./seatbelt.js";
import { sharedTmp, socketHolders } from "./shared-tmp.js";

/** Where people keep their files. */
const USERS_FOLDERS = ["/Users", "/Volumes", "/home", "/mnt", "/media", "/srv"];

/** The folders in which a command sees only what a mount shows. */
export function hiddenFolders(workspaceDir: string): string[] {
  const underDraft = viewAt(workspaceDir)?.folders ?? [];
  return [...USERS_FOLDERS, homedir(), dirname(workspaceDir), ...underDraft].filter(
    (it) => it !== "/",
  );
}

/** Seatbelt's rules for one command, the weakest first. */
export function fileRules(profile: Profile, mounts: readonly Mount[]): FileRule[] {
  const { workspaceDir, stateDir, readOnly, hidden } = profile;
  const tmp = sharedTmp();
  const real = (path: string): string => realOf(path) ?? path;
  const inTmp = (paths: readonly string[]): string[] =>
    paths.map(real).filter((path) => isWithin(tmp, path));
  const shut = [
    ...hiddenFolders(workspaceDir)
      .map(real)
      .filter((path) => !isWithin(path, tmp)),
    ...[...hidden, ...(stateDir ? [stateDir] : [])].map(real),
    ...socketHolders(tmp),
  ];
  return [
    { path: tmp, access: "write" },
    ...inTmp(readOnly).map((path): FileRule => ({ path, access: "read" })),
    ...shut.map((path): FileRule => ({ path, access: "none" })),
    // Other sessions' folders, Yantra's locks and the guard's scratch files.
    ...[...new Set([tmp, real(tmpdir())])].map(
      (folder): FileRule => ({ path: join(folder, "yantra-"), access: "none", isPrefix: true }),
    ),
    ...mounts.flatMap(rulesOf),
  ];
}

function rulesOf({ path, access, source = path }: Mount): FileRule[] {
  if (access === "none" || access === "empty") {
    // On macOS, /etc is a symlink.
    const real = join(realOf(dirname(path)) ?? dirname(path), basename(path));
    return [...new Set([path, real])].map((it) => ({ path: it, access: "none" }));
  }
  // A grant is not resolved here, since a command may have put a symlink in its place.
  const link: FileRule[] = source === path ? [] : [{ path, access: "read" }];
  return [...link, { path: source, access }];
}
