import { expect, test, vi } from "vitest";
import { needLinux } from "#support/processes";
import { openChangeFeed } from "./change-feed.js";

// The real limit is the whole user's, and a test must not use up a part of it.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const readFileSync = (path, ...rest) =>
    String(path).endsWith("/max_user_instances") ? "8" : fs.readFileSync(path, ...rest);
  return { ...fs, readFileSync };
});

test("a process takes a quarter of the user's inotify instances, and can use one again", async (context) => {
  needLinux(context);
  const warn = vi.fn();
  const [first, second, third] = await Promise.all([1, 2, 3].map(() => openChangeFeed(warn)));
  expect([third, warn.mock.calls]).toEqual([
    undefined,
    [[expect.stringContaining("max_user_instances")]],
  ]);
  first.close();
  const fourth = await openChangeFeed(warn);
  expect(fourth).toBeDefined();
  for (const feed of [second, fourth]) feed.close();
});
