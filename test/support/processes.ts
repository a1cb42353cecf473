import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, vi } from "vitest";

export function isAlive(pid) {
  if (process.platform !== "linux") return spawnSync("kill", ["-0", String(pid)]).status === 0;
  try {
    return !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** A command that writes its process id to `pid` and then waits, deaf to SIGTERM. */
export const LINGER = `node -e "process.on('SIGTERM', () => {}); require('fs').writeFileSync('pid', String(process.pid)); setTimeout(() => {}, 40000)"`;

export function lingeringPid(ws) {
  const read = () => {
    const pid = Number(readFileSync(`${ws}/pid`, "utf8"));
    expect(pid).toBeGreaterThan(0);
    return pid;
  };
  return vi.waitFor(read, { timeout: 20_000 });
}

/** Skips a test, with a reason, where something is absent. Under CI that is a failure. */
export function need(context, present, what) {
  if (present) return;
  if (process.env.CI) throw new Error(`CI must have ${what}.`);
  console.warn(`SKIPPED "${context.task.name}": it needs ${what}.`);
  context.skip(`needs ${what}`);
}

export const needLinux = (context) => need(context, process.platform === "linux", "Linux's /proc");
