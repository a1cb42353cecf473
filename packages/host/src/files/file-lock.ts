// The kernel holds these locks, so one that a killed process had is free at once, and none leaves
// a file behind.
import { hash } from "node:crypto";
import { closeSync, constants, openSync, type Stats } from "node:fs";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import type { Scope } from "../scope.js";

type Release = () => void;

/** A folder that has been pinned. */
interface Folder {
  readonly handle: string;
  readonly stats: Stats;
}

/** The end of each line of waiters in this process, which need not poll. */
const lines = new Map<string, Promise<void>>();

/** Runs `work` while no other call, of any process on this machine, changes this file. */
export async function withFileLock<T>(
  scope: Scope,
  folder: Folder,
  name: string,
  work: () => Promise<T>,
): Promise<T> {
  const key = hash("sha512", `${folder.stats.dev} ${folder.stats.ino} ${name}`);
  const ahead = lines.get(key);
  const turn = (async () => {
    await ahead;
    const release = await acquire(scope, folder, key);
    try {
      scope.assertOpen();
      return await work();
    } finally {
      release();
    }
  })();
  const leave = (): void => {
    if (lines.get(key) === end) lines.delete(key);
  };
  const end = turn.then(leave, leave);
  lines.set(key, end);
  return turn;
}

async function acquire(scope: Scope, folder: Folder, key: string): Promise<Release> {
  for (;;) {
    scope.assertOpen();
    const release = process.platform === "linux" ? await bindName(key) : lockFolder(folder);
    if (release) return release;
    await setTimeout(1 + Math.random() * 4);
  }
}

// Where the system will give no lock at all, both go on without. The check just before the rename
// is then the only guard, as it is against an editor.
const UNLOCKED: Release = () => {};

/** Only one socket can have a name in Linux's abstract namespace. */
function bindName(key: string): Promise<Release | undefined> {
  // Versions of Node pad a shorter name differently, and would not see each other's.
  const path = `\0yantra-lock-${key}`.slice(0, 108);
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.on("error", ({ code }: NodeJS.ErrnoException) =>
      resolve(code === "EADDRINUSE" ? undefined : UNLOCKED),
    );
    server.listen({ path, exclusive: true }, () => resolve(() => server.close()));
  });
}

/** On macOS and the BSDs, `open` can take a lock. Node omits the flag. */
const O_EXLOCK = 0x20;

function lockFolder({ handle }: Folder): Release | undefined {
  try {
    const fd = openSync(handle, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
    return () => closeSync(fd);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EAGAIN" ? undefined : UNLOCKED;
  }
}
