// Most programs watch folders, but `node --watch` watches files, and goes deaf when one is replaced by a rename.
import type { Stats } from "node:fs";
import { listProc, readProc } from "@yantra/process";
import { isWithin, linkTarget } from "@yantra/workspace";

const IN_MODIFY = 0x2;

/** Whether a program that runs in the workspace is watching this very file for writes. Only Linux says. */
export function isWatched({ ino }: Stats, workspaceDir: string): boolean {
  const watch = new RegExp(`^inotify wd:\\w+ ino:${ino.toString(16)} sdev:\\w+ mask:(\\w+)`, "m");
  return listProc()
    .filter(
      (pid) => pid !== process.pid && isWithin(workspaceDir, linkTarget(`/proc/${pid}/cwd`) ?? "/"),
    )
    .some((pid) =>
      listProc(`${pid}/fd`)
        .filter((fd) => linkTarget(`/proc/${pid}/fd/${fd}`) === "anon_inode:inotify")
        .some(
          (fd) =>
            Number.parseInt(watch.exec(readProc(`${pid}/fdinfo/${fd}`))?.[1] ?? "0", 16) &
            IN_MODIFY,
        ),
    );
}
