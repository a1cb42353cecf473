import { peek, realOf } from "@yantra/workspace";
import { entriesIn } from "../entries-in.js";
import type { Mount } from "../sandbox.js";

export const SYSTEM_FOLDERS: readonly string[] = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc"],
  ...["/nix/store", "/gnu/store", "/sys/devices/system/cpu"],
];

/** Containers keep their projects here. */
const NOT_SYSTEM: readonly string[] = ["/usr/src", "/usr/local/src"];

/** The system's folders, without what only root may read. A command that root starts is root too. */
export function systemMounts(): Mount[] {
  const resolver = realOf("/etc/resolv.conf");
  return [
    ...SYSTEM_FOLDERS.map((path): Mount => ({ path, access: "read" })),
    ...(resolver?.startsWith("/etc/") === false
      ? [{ path: resolver, access: "read" } as const]
      : []),
    ...NOT_SYSTEM.map((path): Mount => ({ path, access: "empty" })),
    ...secretsIn("/etc").map((path): Mount => ({ path, access: "none" })),
  ].filter(({ path }) => peek(path));
}

function secretsIn(folder: string): string[] {
  return entriesIn(folder).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isSymbolicLink()) return [];
    if (((peek(path)?.mode ?? 4) & 4) === 0) return path;
    return entry.isDirectory() ? secretsIn(path) : [];
  });
}
