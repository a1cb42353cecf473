import { type ObservedWrite, pathBelow, type WorkspaceView } from "@yantra/core";
import { stateAt } from "../disk-state.js";
import { listOf } from "../journal-error.js";
import { type Change, isSameState, prepareFolder, type StoredEntry } from "../store/format.js";
import { endOfLog, type Position, readSince } from "../store/log-reader.js";
import { createObjects } from "../store/objects.js";
import { type Caps, isSweepDue, sweep } from "../store/sweep.js";
import { netChanges } from "../undo/net-changes.js";
import { compare } from "./compare.js";
import { readHead } from "./git-head.js";
import { createSnapshots } from "./snapshots.js";
import type { Folder } from "./tree.js";

export type Findings = Pick<StoredEntry, "changes" | "isCommand" | "head" | "notCovered">;

/** Finds out what one call changes. */
export interface Watch {
  beforeCommand(): Promise<void>;
  beforeWrite(write: ObservedWrite): Promise<void>;
  afterWrite(write: ObservedWrite): void;
  finish(): Promise<Findings>;
}

export interface Tracker {
  watch(view: WorkspaceView): Watch;
  /** After an entry has been written: keeps the journal within its caps. */
  tidy(): Promise<void>;
  close(): void;
}

export interface TrackerSetting extends Caps {
  readonly workspaceDir: string;
  readonly folder: string;
  warn(message: string): void;
}

export function createTracker(setting: TrackerSetting): Tracker {
  const { workspaceDir, folder } = setting;
  prepareFolder(folder);
  const objects = createObjects(folder);
  const snapshots = createSnapshots({ ...setting, objects });
  let hasScanned = false;

  function watch(view: WorkspaceView): Watch {
    const written: Change[] = [];
    const notCovered: string[] = [];
    const befores = new Map<ObservedWrite, ReturnType<typeof stateAt>>();
    let command:
      | { root: Folder | undefined; head: string | undefined; position: Position; since: number }
      | undefined;

    return {
      async beforeCommand(): Promise<void> {
        hasScanned = true;
        const [position, since] = [endOfLog(folder), Date.now()];
        command = {
          root: await snapshots.take(view),
          head: readHead(workspaceDir),
          position,
          since,
        };
      },
      async beforeWrite(write: ObservedWrite): Promise<void> {
        befores.set(
          write,
          (await view.denies(write.path, false)) ? "denied" : stateAt(write.path, objects.put),
        );
      },
      afterWrite(write: ObservedWrite): void {
        if (!befores.has(write)) return;
        for (const made of write.newFolders) {
          const [path, after] = [pathBelow(workspaceDir, made), stateAt(made, objects.put)];
          if (path && typeof after === "object") written.push({ path, after });
        }
        const path = pathBelow(workspaceDir, write.path);
        const before = path ? befores.get(write) : "outside";
        const after = typeof before === "string" ? before : stateAt(write.path, objects.put);
        if (typeof before === "string" || typeof after === "string") {
          notCovered.push(`changes to ${after} files: ${JSON.stringify(path ?? write.path)}`);
        } else if (path) written.push({ path, before, after });
      },
      async finish(): Promise<Findings> {
        if (!command) return { changes: netChanges([written]), notCovered };
        const head = readHead(workspaceDir);
        const root = command.root && (await snapshots.take(view));
        const found = command.root && root ? compare(command.root, root, command.since) : undefined;
        const own = found?.changes.length
          ? withoutOthers(found.changes, readSince(folder, command.position).entries, notCovered)
          : [];
        // What the call wrote itself is known exactly, also where it is ignored.
        const scanned = new Set(own.map(({ path }) => path));
        return {
          isCommand: true,
          changes: [...own, ...netChanges([written]).filter(({ path }) => !scanned.has(path))],
          head: head === command.head ? undefined : [command.head ?? "nothing", head ?? "nothing"],
          notCovered: [
            ...notCovered,
            ...(found?.notCovered ?? [
              "all that the command changed: the workspace was too large to scan",
            ]),
          ],
        };
      },
    };
  }

  return {
    watch,
    async tidy(): Promise<void> {
      if (isSweepDue(folder, objects.takeAdded(), setting))
        await sweep(folder, snapshots.save(), setting);
    },
    close: () => void (hasScanned && snapshots.save()),
  };
}

/** Takes out what other sessions' calls, or an undo, were seen to do while the command ran. */
function withoutOthers(
  changes: readonly Change[],
  meanwhile: readonly StoredEntry[],
  notCovered: string[],
): Change[] {
  const theirs = new Map(
    netChanges(meanwhile.map((entry) => entry.changes ?? [])).map((it) => [it.path, it]),
  );
  const overtaken = changes.filter(
    ({ path, before }) => theirs.has(path) && !isSameState(before, theirs.get(path)?.before),
  );
  if (overtaken.length > 0) {
    notCovered.push(
      `changes that another call then wrote over: ${listOf(overtaken.map(({ path }) => path))}`,
    );
  }
  return changes
    .map((change) =>
      theirs.has(change.path) ? { ...change, before: theirs.get(change.path)?.after } : change,
    )
    .filter(({ before, after }) => !isSameState(before, after));
}
