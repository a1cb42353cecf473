// Who has a draft open. Each user holds a lock, which the kernel frees when its process dies.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Release, tryLock, withLock } from "../disk/lock.js";
import { peek } from "../disk/peek.js";
import type { Handles } from "./overlay.js";
import type { DraftRecord } from "./record.js";

export interface User {
  /** It only reads, as a diff does. */
  readonly isLooking: boolean;
  readonly handles?: Handles;
}

type Located = Pick<DraftRecord, "folder">;

/** Runs `work` while no other process makes, opens or removes this draft. */
export function withDraftLock<T>({ folder }: Located, work: () => Promise<T>): Promise<T> {
  return withLock({ folder: fs.statSync(dirname(folder)), name: basename(folder) }, {}, work);
}

export function addUser(draft: Located, user: User): Release {
  const [folder, name] = [join(draft.folder, "users"), randomUUID()];
  fs.mkdirSync(folder, { recursive: true });
  const release = tryLock({ folder: fs.statSync(folder), name });
  fs.writeFileSync(join(folder, name), JSON.stringify(user));
  return () => {
    fs.rmSync(join(folder, name), { force: true });
    release?.();
  };
}

/** Clears away the files of those that have died. */
export function usersOf(draft: Located): User[] {
  const folder = join(draft.folder, "users");
  const stats = peek(folder);
  if (!stats) return [];
  return fs.readdirSync(folder).flatMap((name): User | [] => {
    const release = tryLock({ folder: stats, name });
    try {
      if (!release) return JSON.parse(fs.readFileSync(join(folder, name), "utf8"));
      fs.rmSync(join(folder, name), { force: true });
    } catch {
      // It is just coming or leaving.
    }
    release?.();
    return [];
  });
}

export const isDraftInUse = (draft: Located): boolean =>
  usersOf(draft).some(({ isLooking }) => !isLooking);
