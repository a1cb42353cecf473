// A draft as an overlay, in a mount namespace of its own. No process stays behind to hold the namespace: each
// user keeps descriptors of it, so the mount ends with the last user, however that ends. There must never be two
// mounts of one draft, so a new user takes its descriptors from an earlier one.
import { spawn, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { mountTable } from "../disk/mount-table.js";
import { isWithin } from "../disk/paths.js";
import { peek } from "../disk/peek.js";
import type { View } from "../disk/views.js";
import type { DraftRecord } from "./record.js";

/**
 * Paths in /proc. Mounting takes root, so an ordinary user is root in the first pair of namespaces, and is
 * themselves again in the second, where programs run. Root needs no user namespace.
 */
export type Handles = Readonly<
  Record<"root" | "mounts" | "adminMounts", string> & Partial<Record<"user" | "adminUser", string>>
>;

export interface Overlay {
  readonly view: View;
  readonly handles: Handles;
  close(): void;
}

type Layout = Pick<DraftRecord, "folder" | "folders">;

/** Only the system's own programs: a folder on the user's PATH may be one that a model can write. */
const SYSTEM_PATH = ["/usr/bin", "/bin", "/run/current-system/sw/bin"];
const ENV = { PATH: SYSTEM_PATH.join(":"), LC_ALL: "C" };
const program = (name: string): string =>
  SYSTEM_PATH.map((folder) => join(folder, name)).find(fs.existsSync) ?? name;

/** The layers go by descriptors, since a comma or a colon in a path would break the options. */
const SCRIPT = `set -e
uid=$1 gid=$2; shift 2
while [ $# -gt 0 ]; do
  mount -n -t overlay -o userxattr,lowerdir=/proc/self/fd/3,upperdir=/proc/self/fd/4,workdir=/proc/self/fd/5 \
    yantra-draft "$4" 3<"$1" 4<"$2" 5<"$3"
  mount -n --bind "$4" "$1"
  shift 4
done
echo; read _
exec unshare --mount --propagation slave \${uid:+--map-user=$uid --map-group=$gid} sh -c 'echo; read _'`;

export const upperPathOf = ({ folder }: Pick<Layout, "folder">, own: string): string =>
  join(folder, "upper", own);

/** What rules an overlay out although it could be mounted. */
export function whyUnfit(folders: readonly string[]): string | undefined {
  if (process.platform !== "linux") return "only Linux has overlays";
  if (!fs.existsSync(program("nsenter"))) return "util-linux is not installed";
  const inner = mountTable("self").find(({ point }) =>
    folders.some((folder) => point !== folder && isWithin(folder, point)),
  );
  if (inner) return `an overlay would not show what is mounted at ${inner.point}`;
  const [uid, gid] = [process.getuid?.(), process.getgid?.()];
  const foreign = folders.find((it) => peek(it)?.uid !== uid || peek(it)?.gid !== gid);
  return foreign && uid !== 0
    ? `${foreign} belongs to another user or group, whose files an overlay could not change`
    : undefined;
}

export function makeLayers(layout: Layout): void {
  for (const [at, real] of layout.folders.entries()) {
    const upper = upperPathOf(layout, real);
    for (const path of [upper, join(layout.folder, "view", real), workPathOf(layout, at)])
      fs.mkdirSync(path, { recursive: true });
    // The top of an overlay shows its upper folder's details.
    const { mode, uid, gid, atime, mtime } = fs.statSync(real);
    if (process.getuid?.() === 0) fs.chownSync(upper, uid, gid);
    fs.chmodSync(upper, mode);
    fs.utimesSync(upper, atime, mtime);
  }
}

const workPathOf = ({ folder }: Layout, at: number): string => join(folder, "work", `${at}`);

/** Undefined if that user has just left. */
export function joinOverlay(layout: Layout, handles: Handles): Overlay | undefined {
  const held = createHolder();
  try {
    const own = Object.entries(handles).map(([key, path]) => [key, held.open(path)]);
    const overlay = overlayOf(layout, Object.fromEntries(own), held.close);
    const [top = ""] = layout.folders;
    if (peek(overlay.view.root + top)?.dev !== peek(overlay.view.root)?.dev) return overlay;
  } catch {
    // Its descriptors have been closed.
  }
  return void held.close();
}

/** Rejects with the system's reason. */
export async function mountOverlay(layout: Layout): Promise<Overlay> {
  if (process.getuid?.() !== 0) return mountAs(layout, "user");
  // In a container, even root may lack the right to mount.
  return mountAs(layout, "root").catch(() => mountAs(layout, "user"));
}

async function mountAs(layout: Layout, who: "root" | "user"): Promise<Overlay> {
  const isUser = who === "user";
  const child = spawn(
    program("unshare"),
    [
      ...(isUser ? ["--map-root-user"] : []),
      ...["--mount", "--propagation", "slave", "sh", "-c", SCRIPT, "sh"],
      ...(isUser ? [`${process.getuid?.()}`, `${process.getgid?.()}`] : ["", ""]),
      ...layout.folders.flatMap((real, at) => [
        ...[real, upperPathOf(layout, real)],
        ...[workPathOf(layout, at), join(layout.folder, "view", real)],
      ]),
    ],
    { cwd: "/", env: ENV },
  ).on("error", () => {});
  child.stdin.on("error", () => {});
  const complaint = child.stderr.toArray().then((chunks) => chunks.join(""), String);
  const signs = child.stdout[Symbol.asyncIterator]();
  const held = createHolder();
  async function namespaces(): Promise<[string, string | undefined]> {
    if (child.pid === undefined || (await signs.next()).done)
      throw new Error((await complaint).split("\n")[0] || "unshare could not be started");
    const open = (name: string): string => held.open(`/proc/${child.pid}/ns/${name}`);
    return [open("mnt"), isUser ? open("user") : undefined];
  }
  try {
    const [adminMounts, adminUser] = await namespaces();
    // The kernel makes these with no permissions, which would stop the user's backups and `du`.
    for (const at of layout.folders.keys())
      fs.chmodSync(join(workPathOf(layout, at), "work"), 0o700);
    child.stdin.write("\n");
    const [mounts, user] = await namespaces();
    const root = held.open(`/proc/${child.pid}/root`);
    return overlayOf(layout, { root, mounts, user, adminMounts, adminUser }, held.close);
  } catch (error) {
    held.close();
    throw error;
  } finally {
    child.stdin.end();
  }
}

function overlayOf({ folder, folders }: Layout, handles: Handles, close: () => void): Overlay {
  const entering = (mounts: string, user: string | undefined): string[] => [
    ...(user ? [`--user=${user}`, "--preserve-credentials"] : []),
    `--mount=${mounts}`,
  ];
  const [nsenter, mounted] = [program("nsenter"), join(folder, "view")];
  function freshen(): void {
    const remount = ["mount", "-n", "--options-source=disable", "-o", "remount"];
    const args = [...entering(handles.adminMounts, handles.adminUser), ...remount];
    for (const real of folders)
      spawnSync(nsenter, [...args, mounted + real], { env: ENV, stdio: "ignore", timeout: 10_000 });
  }
  const enter = [nsenter, ...entering(handles.mounts, handles.user)];
  const view = {
    root: handles.root + mounted,
    folders,
    overlay: { enter, upper: join(folder, "upper"), freshen },
  };
  return { view, handles, close };
}

/** `open` gives a path by which any of the user's processes can reach what it has opened. */
function createHolder(): { open(path: string): string; close(): void } {
  const fds: number[] = [];
  return {
    open(path): string {
      fds.push(fs.openSync(path, "r"));
      return `/proc/${process.pid}/fd/${fds.at(-1)}`;
    },
    close(): void {
      for (const fd of fds.splice(0)) fs.closeSync(fd);
    },
  };
}
