// Adds covers to a box that is running. The kernel takes a mount away when its file is replaced from outside.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { findProgram, searchFolders } from "@yantra/process/internal";
import { isWithin, peek } from "@yantra/workspace";
import { type MountEntry, mountTable } from "@yantra/workspace/internal";
import { identityAt } from "../../mounts/plan-mounts.js";
import type { Mount } from "../../sandbox.js";
import type { Programs } from "./launch.js";
import { RUN_FOLDER, shutName } from "./mount-arguments.js";

interface Box {
  readonly programs: Programs;
  readonly workspaceDir: string;
  /** Whoever joins its user namespace is root there, and so may mount in the boxes below it. */
  readonly keeperPid: number;
}

const PATIENCE_MS = 5000;
/** A file that is moved away and back at the wrong moment fails an attempt without being uncoverable. */
const ATTEMPTS = 3;

/** `pid` is the box's first process. Resolves to a cover that is needed and could not be added. */
export async function addCovers(
  box: Box,
  pid: number,
  covers: readonly Mount[],
): Promise<Mount | undefined> {
  const inside = (path: string): string => `/proc/${pid}/root${path}`;
  function lacking(): Mount[] {
    const byPoint = new Map(mountTable(pid).map((entry) => [entry.point, entry]));
    return covers.filter(
      (cover) =>
        !enforces(byPoint.get(cover.path), cover) &&
        peek(inside(cover.path))?.isSymbolicLink() === false,
    );
  }

  const failures = new Map<string, number>();
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const wanted = lacking();
    if (wanted.length === 0) return undefined;
    for (const cover of wanted) {
      const path = inside(cover.path);
      const key = `${cover.path} ${identityAt({ path })}`;
      await mount(box, pid, cover, peek(path)?.isDirectory() ?? false);
      failures.set(key, (failures.get(key) ?? 0) + 1);
    }
  }
  return lacking().find(
    ({ path }) => failures.get(`${path} ${identityAt({ path: inside(path) })}`) === ATTEMPTS,
  );
}

function enforces(entry: MountEntry | undefined, { access }: Mount): boolean {
  if (!entry?.options.includes("ro")) return false;
  return (
    access === "read" || [true, false].some((it) => entry.root.endsWith(`/run/${shutName(it)}`))
  );
}

/** It runs among the box's own mounts, so a symlink can lead it to nothing that the box could not reach. */
async function mount(
  { programs, workspaceDir, keeperPid }: Box,
  pid: number,
  { path, access }: Mount,
  isFolder: boolean,
): Promise<void> {
  const what =
    access === "read"
      ? ["--rbind", "--options", readOnlyOptions(pid, path), path]
      : ["--bind", `${RUN_FOLDER}/${shutName(isFolder)}`];
  const args = [
    ...[`--user=/proc/${keeperPid}/ns/user`, `--mount=/proc/${pid}/ns/mnt`],
    "--preserve-credentials",
    findProgram("mount", workspaceDir, ["/usr/bin", "/bin", ...searchFolders()]) ?? "/bin/mount",
    ...["--no-mtab", "--no-canonicalize", ...what, path],
  ];
  // The mount table says whether it worked.
  await promisify(execFile)(programs.nsenter, args, { env: {}, timeout: PATIENCE_MS }).catch(
    () => {},
  );
}

/** The kernel refuses to drop an option that the mount has from outside, such as noexec. */
function readOnlyOptions(pid: number, path: string): string {
  const outer = mountTable(pid).findLast(({ point }) => isWithin(point, path));
  return ["ro", ...(outer?.options ?? []).filter((it) => it.startsWith("no"))].join();
}
