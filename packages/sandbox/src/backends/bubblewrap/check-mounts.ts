// bubblewrap mounts by name. A command that is already running could turn a name into a link at the
// right instant, and have something else mounted. So the kernel is asked what really was.

import { posix } from "node:path";
import { pathBelow } from "@yantra/core/internal";
import { type MountEntry, mountedPath } from "@yantra/workspace/internal";
import type { Mount } from "../../sandbox.js";

/** The first of these mounts that is not in its place inside, or that shows another path than its own. */
export function findMisplaced(
  mounts: readonly Mount[],
  inside: readonly MountEntry[],
  outside: readonly MountEntry[],
): Mount | undefined {
  const byPoint = new Map(inside.map((entry) => [entry.point, entry]));
  return mounts.find(({ path, access, source = path }) => {
    const found = byPoint.get(path);
    const isItself = ({ device, root, point }: MountEntry): boolean => {
      const rest = pathBelow(point, mountedPath(source));
      return (
        rest !== undefined && device === found?.device && posix.join(root, rest) === found.root
      );
    };
    return !found || ((access === "read" || access === "write") && !outside.some(isItself));
  });
}
