// The one lock. The kernel holds it, so a lock that a killed process had is free at once.

import { hash, randomUUID } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, rmSync, type Stats } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout } from "node:timers/promises";
import { processWarning } from "@yantra/core/internal";
import { peek } from "./peek.js";

export type Release = () => void;
export type Warn = (message: string) => void;

/** A lock is for a name in a folder, whether or not anything has that name. */
export interface LockName {
  readonly folder: Pick<Stats, "dev" | "ino">;
  readonly name: string;
}

export interface LockOptions {
  /** Hears, once, that the system gives no locks. Default: a process warning. */
  readonly warn?: Warn;
  /** Throws to stop waiting for the lock, or to call off a change just before it is made. */
  readonly assertWanted?: () => void;
  /** After waiting this long, it warns and goes on without the lock. By default it waits for ever. */
  readonly patienceMs?: number;
}

const warned = new WeakSet<Warn>();

/**
 * Takes the lock, or gives undefined if it is held. Where the system gives no locks at all, it warns
 * and goes on without.
 */
export function tryLock(lock: LockName, warn: Warn = processWarning): Release | undefined {
  const outcome = (process.platform === "linux" ? bindSocket : lockFile)(keyOf(lock));
  if (outcome === "held") return undefined;
  if (outcome !== "unavailable") return outcome;
  if (!warned.has(warn)) {
    warn(
      "This system gives Yantra no locks, so two processes that change one file at the same instant " +
        "may lose a change. On Linux a lock is a Unix socket: run under Node, and check what forbids those.",
    );
  }
  warned.add(warn);
  return () => {};
}

/** The end of each line of waiters in this process, which need not poll. */
const lines = new Map<string, Promise<void>>();

/** Runs `work` while nobody else on this machine holds the lock. */
export function withLock<T>(
  lock: LockName,
  { warn = processWarning, assertWanted, patienceMs = Number.POSITIVE_INFINITY }: LockOptions,
  work: () => Promise<T>,
): Promise<T> {
  const key = keyOf(lock);
  const ahead = lines.get(key);
  const turn = (async () => {
    await ahead;
    const deadline = performance.now() + patienceMs;
    while (performance.now() < deadline) {
      assertWanted?.();
      const release = tryLock(lock, warn);
      try {
        if (release) return await work();
      } finally {
        release?.();
      }
      await setTimeout(1 + Math.random() * 4);
    }
    warn(
      `Another process does not release its lock on ${JSON.stringify(lock.name)}, so Yantra went on without it.`,
    );
    return work();
  })();
  const leave = (): void => {
    if (lines.get(key) === end) lines.delete(key);
  };
  const end = turn.then(leave, leave);
  lines.set(key, end);
  return turn;
}

/** Processes of other versions of Yantra must come to the same key. */
const keyOf = ({ folder, name }: LockName): string =>
  hash("sha512", `${folder.dev} ${folder.ino} ${name}`);

type Outcome = Release | "held" | "unavailable";

/** Only one socket can have a name in Linux's abstract namespace. */
function bindSocket(key: string): Outcome {
  function bind(name: string): Release | undefined {
    const server = createServer((socket) => socket.destroy()).on("error", () => {});
    // Versions of Node pad a shorter name differently, and would not see each other's.
    server.listen({ path: `\0yantra-lock-${name}`.slice(0, 108), exclusive: true }).unref();
    return server.listening ? () => void server.close() : undefined;
  }
  const release = bind(key);
  if (release) return release;
  // Node says why only later. If a name as long, which nobody has, can be bound, this one is taken.
  const spare = bind(randomUUID().padEnd(key.length, "-"));
  spare?.();
  return spare ? "held" : "unavailable";
}

/** On macOS and the BSDs, `open` can take a lock. Node omits the flag. */
const O_EXLOCK = 0x20;

function lockFile(key: string): Outcome {
  const path = `${tmpdir()}/yantra-lock-${key.slice(0, 32)}`;
  const { O_CREAT, O_NOFOLLOW, O_NONBLOCK } = constants;
  let fd: number | undefined;
  try {
    fd = openSync(path, O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_EXLOCK, 0o600);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EAGAIN" ? "held" : "unavailable";
  }
  // The holder before may have removed this file after it was opened here.
  if (peek(path)?.ino !== fstatSync(fd).ino) {
    closeSync(fd);
    return "held";
  }
  return () => {
    if (fd === undefined) return;
    rmSync(path, { force: true });
    closeSync(fd);
    fd = undefined;
  };
}
