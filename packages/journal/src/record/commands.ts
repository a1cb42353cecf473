// Finds out what a command changed, from a snapshot before it and one after.
import { createPacer } from "@yantra/core";
import {
  type Change,
  classifyChange,
  compareRepositories,
  compareSnapshots,
  createIgnoredCheck,
  createRepositoryReader,
  describeHead,
  type IsTracked,
  type Miss,
  type RepositoryPair,
  type SnapshotFolder,
} from "@yantra/workspace/internal";
import type { Denies, JournalContext } from "../context.js";
import {
  type Findings,
  needsGitFlag,
  type StoredEntry,
  type StoredRepository,
} from "../store/format.js";
import { type Position, readSince } from "../store/log-reader.js";
import type { RunningRecord } from "../store/running.js";
import { recordStarts } from "../store/starts.js";
import type { OpenStore, Store } from "../store/store.js";
import { noteTrouble } from "../store/usage.js";
import { type Report, reportOn, shortfallOf } from "./caveats.js";
import { cancelledOut, type Family, type Others, readOthers, withoutOthers } from "./others.js";
import type { Snapshots, Taken } from "./snapshots.js";

/** How things stood before a command. */
export interface Start extends Taken {
  readonly head: string | undefined;
  /** Where the log ended before the snapshot. */
  readonly position: Position;
  /** The entries that were logged while the snapshot was being taken. */
  readonly ended?: ReadonlySet<string>;
  /** When the snapshot was complete, by `Date.now()`. */
  readonly takenAt?: number;
}

type OwnPart = RepositoryPair & Pick<StoredRepository, "beforeAt" | "isEarly">;

export interface Watched extends Family {
  readonly position: Position;
  readonly record: Pick<RunningRecord, "add">;
  readonly denies: Denies;
  readonly isBackground?: boolean;
  /** One of the background processes can change the repository. */
  readonly mayCommit?: boolean;
  /** It cannot change a denied file, so whoever did was the user. */
  readonly isConfined?: boolean;
  isOthers?(path: string, isEdit: boolean): boolean;
  quietSince?(): number | undefined;
  /** Whether the change at this path may have come after the command had ended. */
  isTooLate?(path: string): boolean;
}

export interface Commands {
  /** Give `since` where this start is also the end of what began then. */
  begin(watched: Watched, since?: Start): Promise<Start>;
  /** Without `next`, it takes the second snapshot itself. */
  end(watched: Watched, start: Start, next?: Start): Promise<Report>;
}

const MAX_NAMED_PARTS = 10;

export function createCommands(
  context: JournalContext,
  store: Store,
  snapshots: Snapshots,
  isTracked: IsTracked,
): Commands {
  const { workspaceDir, folder } = context;
  let latest: OpenStore | undefined;
  const read = (hash: string): Buffer | undefined => latest?.read(hash);
  const [reader, ignoredIn] = [
    createRepositoryReader(read),
    createIgnoredCheck(workspaceDir, read, isTracked),
  ];

  const loggedSince = (position: Position): Set<string> =>
    new Set(readSince(folder, position).entries.map(({ id }) => id));

  /** A hard link is spoilt by a write in place, and the user may delete the store. */
  async function lostOf(open: OpenStore, changes: readonly Change[]): Promise<Miss[]> {
    const lost: Miss[] = [];
    for (const { path, before } of changes) {
      if (
        before?.kind !== "file" ||
        open.has(before.hash) ||
        (await open.verify(before.hash)) !== undefined
      )
        continue;
      open.links.remove(before.hash);
      lost.push({ path, what: "deleted", why: "oversized" });
    }
    return lost;
  }

  /** What is left of the change once other commands' parts are taken out, oldest first. */
  async function ownParts(
    open: OpenStore,
    found: RepositoryPair,
    { takenAt }: Start,
    others: Others,
  ): Promise<OwnPart[]> {
    const theirs = others.entries
      .flatMap((it) => it.repositories ?? [])
      .filter(({ path }) => path === found.path);
    const first = theirs.findLast((it) => it.isEarly) ?? theirs[0];
    const last = theirs.findLast((it) => !it.isEarly) ?? first;
    if (!first || !last) return [{ ...found, beforeAt: takenAt }];
    const load = async (hash: string | undefined): Promise<SnapshotFolder | undefined> =>
      hash ? ((await open.snapshots.load(hash)) ?? found.before) : undefined;
    const rest = { ...found, before: await load(last.after) };
    // The other command's first snapshot already held some of this one's work.
    if (takenAt === undefined || (first.beforeAt ?? 0) <= takenAt) return [rest];
    return [{ ...found, after: await load(first.before), beforeAt: takenAt, isEarly: true }, rest];
  }

  async function recordRepository(
    open: OpenStore,
    { beforeAt, isEarly, ...pair }: OwnPart,
    { record, isTooLate }: Watched,
    others: Others,
  ): Promise<{ stored?: StoredRepository; missed: Miss[]; isInDoubt?: boolean }> {
    const { changes, missed } = compareRepositories(pair);
    if (changes.length === 0) return { missed };
    const [before, after] = [
      pair.before && (await open.snapshots.save(pair.before)),
      pair.after && (await open.snapshots.save(pair.after)),
    ];
    for (const snapshot of [before, after]) if (snapshot) record.add({ kind: "needs", snapshot });
    const { parts, ...rest } = classifyChange(pair, changes, reader);
    return {
      stored: {
        path: pair.path,
        ...rest,
        parts: parts?.slice(0, MAX_NAMED_PARTS),
        before,
        after,
        beforeAt,
        isEarly,
      },
      missed: [...missed, ...(await lostOf(open, changes))],
      isInDoubt:
        rest.kind !== "refreshed" &&
        (others.running.length > 0 || changes.some(({ path }) => isTooLate?.(path))),
    };
  }

  async function ignoredOf(changes: readonly Change[], sides: readonly Taken[]): Promise<string[]> {
    const files = changes.filter(
      ({ before, after }) => before?.kind === "file" || after?.kind === "file",
    );
    const checks = files.length > 0 ? sides.map(({ snapshot }) => ignoredIn(snapshot)) : [];
    const [ignored, pacer] = [[] as string[], createPacer()];
    for (const { path } of files) {
      if (pacer.isDue()) await pacer.pause();
      if (checks.some((isIgnored) => isIgnored(path))) ignored.push(path);
    }
    return ignored;
  }

  async function end(
    open: OpenStore,
    watched: Watched,
    start: Start,
    next?: Start,
  ): Promise<Report> {
    const { id, position, record, denies, isBackground, isTooLate } = watched;
    const ended = loggedSince(position);
    for (const later of next ? loggedSince(next.position) : []) ended.delete(later);
    const last =
      next ??
      (await snapshots.take(open, { denies, since: start, quietSince: watched.quietSince?.() }));
    const head = next ? next.head : describeHead(workspaceDir);
    if (last.hash !== start.hash) record.add({ kind: "needs", snapshot: last.hash });
    latest = open;
    const others = readOthers(folder, position, watched);
    const found = compareSnapshots(start.snapshot, last.snapshot, start.time);
    if (context.draft) recordStarts(folder, context.draft, start.time, found);
    const possible = found.changes.filter(
      ({ path, before, after }) =>
        !context.draft?.showsReal(path) &&
        !watched.isOthers?.(path, before?.kind === "file" && after?.kind === "file"),
    );
    const { own, inDoubt } = withoutOthers(possible, others);
    const cancelled = cancelledOut(
      others.entries.filter((entry) => ended.has(entry.id) && !start.ended?.has(entry.id)),
      [start.snapshot, last.snapshot],
    );
    const lost = await lostOf(open, own);
    const lostPaths = new Set(lost.map(({ path }) => path));
    const changes = [...own.filter(({ path }) => !lostPaths.has(path)), ...cancelled.own];

    // Another session's write is a move too, of a temporary file that no snapshot holds.
    const isTheirs = ({ path, what, why }: Miss): boolean =>
      (why === "moved in" && what === "changed" && !own.some((it) => it.path === path)) ||
      (why === "denied" && what !== "made" && watched.isConfined === true);
    let missed = [...found.missed.filter((it) => !isTheirs(it)), ...lost];
    const repositories: StoredRepository[] = [];
    const parts = await Promise.all(
      found.repositories.map((it) => ownParts(open, it, start, others)),
    );
    for (const pair of parts.flat()) {
      const { stored, ...rest } = await recordRepository(open, pair, watched, others);
      missed = missed.concat(rest.missed);
      // While a process runs in the background, the commits are the user's.
      if (!stored || (isBackground && !watched.mayCommit && needsGitFlag(stored))) continue;
      repositories.push(stored);
      if (rest.isInDoubt) inDoubt.push(stored.path);
    }

    const earlier = others.entries.filter((entry) => entry.overlaps?.includes(id));
    const doubted = changes
      .map(({ path }) => path)
      .filter((path) => others.running.length > 0 || isTooLate?.(path));
    return {
      ...reportOn(
        missed,
        isBackground ? others.entries.flatMap((entry) => entry.notCovered ?? []) : [],
      ),
      isCommand: true,
      changes,
      repositories,
      head: moveOfHead([start.head, head], repositories, others.entries),
      ignored: await ignoredOf(changes, [start, last]),
      overlaps: [...others.running, ...earlier.map((entry) => entry.id)],
      inDoubt: [
        ...new Set([
          ...inDoubt,
          ...cancelled.inDoubt,
          ...doubted,
          ...earlier.flatMap((entry) => entry.inDoubt ?? []),
        ]),
      ],
    };
  }

  return {
    begin: ({ position, record, denies, quietSince }, since) =>
      store.use(async (open) => {
        const taken = await snapshots.take(open, { denies, since, quietSince: quietSince?.() });
        const [takenAt, head] = [Date.now(), describeHead(workspaceDir)];
        record.add({ kind: "command", snapshot: taken.hash, time: taken.time, head });
        const shortfall = shortfallOf(taken.snapshot);
        if (shortfall) context.warn(shortfall);
        noteTrouble(folder, shortfall);
        return { ...taken, takenAt, head, position, ended: loggedSince(position) };
      }),
    end: (...args) => store.use((open) => end(open, ...args)),
  };
}

/** Undefined where HEAD did not move, or only seems to have, since the repository was broken. `others` moved it too. */
function moveOfHead(
  [first, last]: readonly (string | undefined)[],
  repositories: readonly StoredRepository[],
  others: readonly StoredEntry[],
): Findings["head"] {
  const isReplaced = [...repositories, ...others.flatMap((it) => it.repositories ?? [])].some(
    ({ path, kind }) =>
      /^(\.git$|\.\.\/)/.test(path) && ["deleted", "damaged", "restored"].includes(kind),
  );
  const [from, to] = [
    others.findLast((it) => it.head)?.head?.[1] ?? first ?? "nothing",
    last ?? "nothing",
  ];
  return from === to || isReplaced ? undefined : [from, to];
}
