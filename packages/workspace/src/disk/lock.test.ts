import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { Server } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { CHECKOUT } from "#support/cli";
import { makeFolders } from "#support/folders";
import { needLinux } from "#support/processes";
import { tryLock, withLock } from "./lock.js";

const newLock = () => {
  const { dev, ino } = statSync(makeFolders().ws);
  return { folder: { dev, ino }, name: "a" };
};

/** A process that tries the lock, says whether it got it, and stays. */
async function contender(lock) {
  const program = `
    import { tryLock } from ${JSON.stringify(`${CHECKOUT}packages/workspace/dist/internal.js`)};
    process.stdout.write(String(Boolean(tryLock(${JSON.stringify(lock)}))));
    process.stdin.resume();`;
  const child = spawn(process.execPath, ["--input-type=module", "--eval", program]);
  onTestFinished(() => child.kill());
  return { child, hasIt: String(await once(child.stdout, "data")) === "true" };
}

test("of several processes just one gets a lock, which is free as soon as that one is killed", async () => {
  const lock = newLock();
  const holders = (await Promise.all([1, 2, 3, 4].map(() => contender(lock)))).filter(
    ({ hasIt }) => hasIt,
  );
  expect(holders).toHaveLength(1);
  expect(tryLock(lock)).toBeUndefined();
  holders[0].child.kill("SIGKILL");
  expect(await withLock(lock, {}, async () => "mine")).toBe("mine");
});

test("where the system gives no locks, that is said once", (context) => {
  needLinux(context);
  const listen = vi.spyOn(Server.prototype, "listen").mockReturnThis();
  onTestFinished(() => listen.mockRestore());
  const warn = vi.fn();
  for (const _ of [1, 2]) expect(tryLock(newLock(), warn)).toBeTypeOf("function");
  expect(warn.mock.calls).toEqual([[expect.stringContaining("may lose a change")]]);
});

test("a runtime that refuses a name of full length, as Bun does, is not taken for a holder", (context) => {
  needLinux(context);
  const { listen } = Server.prototype;
  const picky = vi.spyOn(Server.prototype, "listen").mockImplementation(function (options) {
    return options.path.length < 108 ? listen.call(this, options) : this;
  });
  onTestFinished(() => picky.mockRestore());
  const warn = vi.fn();
  expect(tryLock(newLock(), warn)).toBeTypeOf("function");
  expect(warn).toHaveBeenCalledOnce();
});

test("a waiter can give up, or go on with a warning", async () => {
  const lock = newLock();
  onTestFinished(tryLock(lock));
  const [warn, signal] = [vi.fn(), AbortSignal.timeout(20)];
  await expect(
    withLock(lock, { assertWanted: () => signal.throwIfAborted() }, expect.unreachable),
  ).rejects.toThrow("timeout");
  expect(await withLock(lock, { patienceMs: 20, warn }, async () => "done")).toBe("done");
  expect(warn).toHaveBeenCalledOnce();
});
