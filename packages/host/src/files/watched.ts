// Most programs watch folders, but `node --watch` watches files, and goes deaf when one is replaced by a rename.
import { listProc, readProc } from "@yantra/process/internal";
import { isWithin } from "@yantra/workspace";
import { linkTarget, ownPath } from "@yantra/workspace/internal";

const IN_MODIFY = 0x2;

const WATCH = /^inotify wd:\w+ ino:(\w+) sdev:\w+ mask:(\w+)/gm;

/** The inodes that programs which run in the workspace are watching for writes. Only Linux says. */
export function watchedInodes(workspaceDir: string): Set<number> {
  const watches = listProc()
    .filter(
      (pid) =>
        pid !== process.pid &&
        isWithin(ownPath(workspaceDir), ownPath(linkTarget(`/proc/${pid}/cwd`) ?? "/")),
    )
    .flatMap((pid) =>
      listProc(`${pid}/fd`)
        .filter((fd) => linkTarget(`/proc/${pid}/fd/${fd}`) === "anon_inode:inotify")
        .flatMap((fd) => [...readProc(`${pid}/fdinfo/${fd}`).matchAll(WATCH)]),
    );
  return new Set(
    watches.flatMap(([, ino = "", mask = ""]) =>
      Number.parseInt(mask, 16) & IN_MODIFY ? Number.parseInt(ino, 16) : [],
    ),
  );
}
