import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { makeFolders } from "./folders.js";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = `${CHECKOUT}apps/cli/dist/yantra.js`;

/** Waits for its end, since it may still write to the folder that is removed next. */
export async function endProcess(child) {
  if (child.exitCode !== null || child.signalCode !== null || !child.kill()) return;
  const timer = setTimeout(() => child.kill("SIGKILL"), 3000);
  await once(child, "exit").finally(() => clearTimeout(timer));
}

/** The built command, in a temporary workspace, for a user who has no settings. */
export function withCli(files = {}) {
  const folders = makeFolders(files);
  const baseEnv = { PATH: process.env.PATH, HOME: `${folders.root}/home` };

  function start(args, { stdin = "", env = {}, cwd = folders.ws, node = [] } = {}) {
    const child = spawn(process.execPath, [...node, BIN, ...args], {
      cwd,
      env: { ...baseEnv, ...env },
    });
    onTestFinished(() => endProcess(child));
    child.stdin.on("error", () => {}).end(stdin);
    const ended = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
    const done = ended.then(([[code], stdout, stderr]) => {
      expect(stderr).not.toMatch(/^\s+at .*:\d+/m);
      return { code, stdout, stderr };
    });
    return { child, done };
  }

  return { ...folders, env: baseEnv, start, yantra: (args, options) => start(args, options).done };
}
