import { type ObservedWrite, pathBelow, type WorkspaceView } from "@yantra/core";
import {
  type Change,
  compareSnapshots,
  describeHead,
  isSameState,
  netChanges,
  type SnapshotFolder,
  stateAt,
} from "@yantra/workspace";
import { listOf } from "../journal-error.js";
import { prepareFolder, type StoredEntry } from "../store/format.js";
import { endOfLog, type Position, readSince } from "../store/log-reader.js";
import { createObjects } from "../store/objects.js";
import { type Caps, isSweepDue, sweep } from "../store/sweep.js";
import { createSnapshots } from "./snapshots.js";

export type Findings = Pick<
  StoredEntry,
  "changes" | "isCommand" | "head" | "notCovered" | "hasChildren"
>;

/** Finds out what one call changes. */
export interface Watch {
  beforeCommand(): Promise<void>;
  beforeWrite(write: ObservedWrite): Promise<void>;
  afterWrite(write: ObservedWrite): void;
  /** Takes in what a child call has changed, so that the two are undone as one. */
  adopt(callId: string, child: Findings): void;
  finish(): Promise<Findings>;
}

export interface Tracker {
  watch(view: WorkspaceView): Watch;
  /** After an entry has been written: keeps the journal within its caps. */
  tidy(): Promise<void>;
  close(): Promise<void>;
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

  function watch(view: WorkspaceView): Watch {
    const written: Change[] = [];
    const notCovered: string[] = [];
    const befores = new Map<ObservedWrite, ReturnType<typeof stateAt>>();
    const children = new Set<string>();
    let ofChildren: Pick<Findings, "isCommand" | "head" | "hasChildren"> = {};
    let command:
      | {
          root: SnapshotFolder | undefined;
          head: string | undefined;
          position: Position;
          since: number;
        }
      | undefined;

    return {
      async beforeCommand(): Promise<void> {
        const [position, since] = [endOfLog(folder), Date.now()];
        command = {
          root: await snapshots.take(view),
          head: describeHead(workspaceDir),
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
      adopt(callId, { changes = [], notCovered: missed = [], isCommand, head }): void {
        children.add(callId);
        for (const change of changes) written.push(change);
        notCovered.push(...missed.filter((phrase) => !notCovered.includes(phrase)));
        const moved = head
          ? ([ofChildren.head?.[0] ?? head[0], head[1]] as const)
          : ofChildren.head;
        ofChildren = {
          hasChildren: true,
          isCommand: isCommand || ofChildren.isCommand,
          head: moved,
        };
      },
      async finish(): Promise<Findings> {
        if (!command) return { ...ofChildren, changes: netChanges([written]), notCovered };
        const head = describeHead(workspaceDir);
        const root = command.root && (await snapshots.take(view));
        const found =
          command.root && root ? compareSnapshots(command.root, root, command.since) : undefined;
        const own = found?.changes.length
          ? withoutOthers(
              found.changes,
              withoutFamily(readSince(folder, command.position).entries, children),
              notCovered,
            )
          : [];
        // What the call wrote itself is known exactly, also where it is ignored.
        const scanned = new Set(own.map(({ path }) => path));
        return {
          hasChildren: ofChildren.hasChildren,
          isCommand: true,
          changes: [...own, ...netChanges([written]).filter(({ path }) => !scanned.has(path))],
          head: head === command.head ? undefined : [command.head ?? "nothing", head ?? "nothing"],
          notCovered: [
            ...notCovered,
            ...(found
              ? [...found.missed].map(describeMissed)
              : ["all that the command changed: the workspace was too large to scan"]),
          ],
        };
      },
    };
  }

  return {
    watch,
    async tidy(): Promise<void> {
      if (isSweepDue(folder, objects.takeAdded(), setting))
        await sweep(folder, await snapshots.save(), setting);
    },
    close: snapshots.close,
  };
}

function describeMissed([why, paths]: readonly [string, string[]]): string {
  const what =
    why === "moved in"
      ? "files that were moved in from where nothing is kept"
      : `changes to ${why} files`;
  return `${what}: ${listOf(paths)}`;
}

/** Leaves out these calls and all below them. An entry comes after those of its children. */
function withoutFamily(
  entries: readonly StoredEntry[],
  children: ReadonlySet<string>,
): StoredEntry[] {
  const family = new Set(children);
  for (const { id, parentId = "" } of entries.toReversed())
    if (family.has(parentId)) family.add(id);
  return entries.filter(({ id }) => !family.has(id));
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
