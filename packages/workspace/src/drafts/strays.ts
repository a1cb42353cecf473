// A program that was started with no sandbox can outlive Yantra, and keep a draft's overlay mounted.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { mountTable } from "../disk/mount-table.js";
import { isWithin } from "../disk/paths.js";
import { linkTarget, peek } from "../disk/peek.js";
import { DraftError } from "./draft-error.js";
import type { DraftRecord } from "./record.js";

/** For the sandbox of a Yantra that was killed to finish its last check. */
const PATIENCE_MS = 3000;

/** Call it where the draft has no users. Rejects if its overlay is still mounted somewhere. */
export async function waitForStrays({
  name,
  folder,
}: Pick<DraftRecord, "name" | "folder">): Promise<void> {
  if (!peek(join(folder, "upper"))) return;
  const deadline = performance.now() + PATIENCE_MS;
  for (let pids = findStrays(folder); pids.length > 0; pids = findStrays(folder)) {
    if (performance.now() > deadline)
      throw new DraftError(
        "in_use",
        `The draft ${name} is held by a program that an earlier command left running. Stop it, with \`kill ${pids.join(" ")}\`, and try again.`,
      );
    await setTimeout(10);
  }
}

function findStrays(folder: string): number[] {
  const view = join(folder, "view");
  const known = new Map<string | undefined, boolean>([[undefined, false]]);
  const pids = peek("/proc/self") ? readdirSync("/proc").map(Number).filter(Number.isInteger) : [];
  return pids.filter((pid) => {
    const namespace = linkTarget(`/proc/${pid}/ns/mnt`);
    if (!known.has(namespace))
      known.set(
        namespace,
        mountTable(pid).some(({ point }) => isWithin(view, point)),
      );
    return known.get(namespace);
  });
}
