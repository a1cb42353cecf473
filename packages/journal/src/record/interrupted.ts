// Makes the entries of calls whose process was killed, from their records.
import { dirname, join } from "node:path";
import { peek, withLock } from "@yantra/workspace";
import {
  type Change,
  CLOCK_TICK_MS,
  isSameState,
  removeLeftovers,
  stateAt,
} from "@yantra/workspace/internal";
import { neverCopied } from "../context.js";
import { isStep, type StoredEntry } from "../store/format.js";
import { readSince } from "../store/log-reader.js";
import { isUndoing, readPending } from "../store/pending.js";
import { keepOneIn } from "../store/room.js";
import {
  isCommand,
  type RunningCall,
  readRunning,
  removeRunning,
  type Step,
  writesIn,
} from "../store/running.js";
import { noCover, type Report } from "./caveats.js";
import { combine, entryOf, withCommand } from "./entry.js";
import type { Parts } from "./watch.js";

const PATIENCE_MS = 120_000;

export async function logInterrupted(parts: Parts): Promise<void> {
  const { folder, log, warn } = parts.context;
  const abandoned = (): RunningCall[] => readRunning(folder).filter((it) => !it.isAlive());
  const stats = abandoned().length > 0 && peek(`${folder}/.`);
  if (!stats) return;
  await withLock(
    { folder: stats, name: "interrupted" },
    { warn, patienceMs: PATIENCE_MS },
    async () => {
      // The newest first: it takes the changes that it made, and a background process gets the rest.
      // A parent thus comes after its children, and takes in their entries.
      const all = abandoned().reverse();
      const commands = all.filter(isCommand);
      for (const killed of all) {
        const { call, position, lastSeenMs } = killed;
        const { entries } = readSince(folder, position);
        if (!entries.some(({ id }) => id === call.id)) {
          const children = entries.filter(({ parentId }) => parentId === call.id);
          const found = await findChanges(parts, killed, children).catch((error) =>
            noCover(parts.complain(error)),
          );
          const beside = commands.includes(killed)
            ? commands.filter((it) => it !== killed).map((it) => it.call.id)
            : [];
          const doubt = beside.length > 0 && {
            overlaps: [...new Set([...(found.overlaps ?? []), ...beside])],
            inDoubt: [...(found.inDoubt ?? []), ...changedPaths(found)],
          };
          const durationMs = Math.max(Math.round(lastSeenMs - Date.parse(call.time)), 0);
          if (!call.isBackground || found.changes?.length || found.repositories?.length)
            log.append(
              entryOf(call, { outcome: "interrupted", durationMs }, { ...found, ...doubt }),
            );
        }
        removeRunning(folder, call.id);
      }
    },
  );
}

const changedPaths = ({ changes = [], repositories = [] }: Report): string[] =>
  [...changes, ...repositories].map(({ path }) => path);

async function findChanges(
  { context, store, commands }: Parts,
  { call, position, steps, lastSeenMs }: RunningCall,
  children: readonly StoredEntry[],
): Promise<Report> {
  const { workspaceDir, folder, maxBytes, denies } = context;
  /** A file that has gone went no later than the last change to its folder. */
  function isTooLate(path: string): boolean {
    const stats = peek(join(workspaceDir, path));
    return stats
      ? stats.ctimeMs > lastSeenMs - CLOCK_TICK_MS
      : path === "." || isTooLate(dirname(path));
  }

  const { done, begun } = writesIn(steps);
  removeLeftovers(workspaceDir, begun);
  const cutShort: Change[] = [];
  for (const { path, before } of begun) {
    const real = join(workspaceDir, path);
    if (await neverCopied(context, denies)(real, false)) continue;
    const after = await store.use((open) => stateAt(real, keepOneIn(folder, open, maxBytes)));
    if (typeof after !== "string" && !isSameState(before, after))
      cutShort.push({ path, before, after });
  }
  const all = combine([
    ...inOrder(steps, done, children),
    { changes: cutShort, inDoubt: cutShort.map(({ path }) => path).filter(isTooLate) },
  ]);
  const family = new Set([call.id, ...children.map(({ id }) => id)]);
  const written = { ...all, overlaps: all.overlaps?.filter((id) => !family.has(id)) };

  const command = steps.findLast((step) => step.kind === "command");
  if (!command) return written;
  const { snapshot: hash, time, head } = command;
  const snapshot = hash && (await (await store.open()).snapshots.load(hash));
  if (!snapshot)
    return withCommand(
      { ...noCover("the journal has no snapshot from before it"), isCommand: true },
      written,
    );
  const watched = {
    id: call.id,
    parentId: call.parentId,
    position,
    record: { add: () => {} },
    denies,
    isBackground: call.isBackground,
    mayCommit: isStep(call),
    isTooLate,
  };
  return withCommand(
    await commands.end(watched, { snapshot, hash, time, head, position }),
    written,
  );
}

/** A call's finished writes and its children's entries, in the order of their ends. */
function inOrder(
  steps: readonly Step[],
  done: readonly Change[],
  children: readonly StoredEntry[],
): Report[] {
  const left = new Map(children.map((it) => [it.id, { ...it, hasChildren: true }]));
  let writes = 0;
  const placed = steps.flatMap((step): Report | [] => {
    if (step.kind === "after") return { changes: done.slice(writes, ++writes) };
    const child = step.kind === "child" && left.get(step.id);
    if (child) left.delete(child.id);
    return child || [];
  });
  return [...placed, ...left.values()];
}

/** Removes the temporary files of an undo that was killed. */
export function clearUpAfterUndo({ context: { workspaceDir, folder, warn } }: Parts): void {
  const pending = readPending(folder);
  if (pending && !isUndoing(folder, warn))
    removeLeftovers(workspaceDir, pending.changes ?? pending.entry.changes ?? []);
}
