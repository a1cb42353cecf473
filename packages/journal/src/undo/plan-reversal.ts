// From the selected entries to what must be done to the workspace as it is now.
import { join } from "node:path";
import { peek, realOf } from "@yantra/workspace";
import {
  backwards,
  type Change,
  createIndex,
  createRepositoryReader,
  type Plan,
  planChanges,
  type SnapshotFolder,
  stepsBack,
  takeSnapshot,
  withOnly,
} from "@yantra/workspace/internal";
import { type JournalContext, neverCopied } from "../context.js";
import type { UndoReport } from "../journal.js";
import { listOf } from "../journal-error.js";
import { type StoredEntry, type StoredRepository, shownPath, toPublic } from "../store/format.js";
import { roomForSnapshot, roomIn } from "../store/room.js";
import type { OpenStore } from "../store/store.js";
import { isChanging, notCoveredBy, type Selected } from "./history.js";
import { expired, notKept, refuseIfChangedSince, refuseIfInConflict } from "./refusals.js";

export interface Reversal {
  readonly plan: Plan;
  /** For the entry that records it: the plan's changes outside repositories, and each repository as a whole. */
  readonly changes: readonly Change[];
  readonly repositories: readonly StoredRepository[];
  /** The repositories whose later changes it overrides. */
  readonly overridden: readonly string[];
  readonly lost: readonly string[];
}

type Steps = readonly (readonly Change[])[];

/** Throws if it cannot or must not be carried out. */
export async function planReversal(
  context: JournalContext,
  store: OpenStore,
  entries: readonly StoredEntry[],
  {
    force,
    lookFor,
  }: { readonly force: boolean; lookFor(steps: Steps): Parameters<typeof planChanges>[2] },
): Promise<Reversal> {
  const reader = createRepositoryReader(store.read);
  const records = entries.flatMap((entry) => entry.repositories?.toReversed() ?? []);
  const [removals, restorals]: [(readonly Change[])[], (readonly Change[])[]] = [[], []];
  const [repositories, overridden, lost]: [StoredRepository[], string[], string[]] = [[], [], []];

  for (const path of new Set(records.map((it) => it.path))) {
    const own = newestFirst(records.filter((it) => it.path === path));
    const load = async (hash: string | undefined): Promise<SnapshotFolder | undefined> =>
      hash === undefined
        ? undefined
        : ((await store.snapshots.load(hash)) ?? Promise.reject(expired([path])));
    const chain: { before?: SnapshotFolder; after?: SnapshotFolder }[] = [];
    for (const { before, after } of own)
      chain.push({ before: await load(before), after: await load(after) });
    const now = await snapshotOf(context, store, path, chain[0]?.after);
    const { steps, changedSince, lost: unkept } = stepsBack(path, now, chain, reader);
    // Only the times in its index would go back.
    if (changedSince.length > 0 && own.every(({ kind }) => kind === "refreshed")) continue;
    if (!force) refuseIfChangedSince(path, changedSince);
    if (changedSince.length > 0) overridden.push(`${path}/`);
    lost.push(...unkept);
    const after = own.at(-1)?.before;
    (after ? restorals : removals).push(...steps);
    if (steps.some((it) => it.length > 0))
      repositories.push({
        path,
        kind: "restored",
        before: now && (await store.snapshots.save(now)),
        after,
      });
  }
  if (lost.length > 0 && !force) throw notKept(lost);

  const steps = [...removals, ...entries.map((entry) => backwards(entry.changes)), ...restorals];
  const plan = await planChanges(context.workspaceDir, steps, lookFor(steps));
  refuseIfInConflict(plan, force);
  return { plan, changes: outside(repositories, plan.changes), repositories, overridden, lost };
}

/** The records are in the order of the log, backwards. Those of overlapping commands may have happened in another. */
function newestFirst(records: readonly StoredRepository[]): StoredRepository[] {
  function placeOf(record: StoredRepository): number {
    const next =
      record.isEarly && records.find((it) => it !== record && it.before === record.after);
    return next && records.indexOf(next) > records.indexOf(record)
      ? records.indexOf(next) + 0.5
      : records.indexOf(record);
  }
  return records.some((it) => it.isEarly)
    ? records.toSorted((a, b) => placeOf(a) - placeOf(b))
    : [...records];
}

async function snapshotOf(
  context: JournalContext,
  store: OpenStore,
  path: string,
  last: SnapshotFolder | undefined,
): Promise<SnapshotFolder | undefined> {
  const { workspaceDir, folder, maxBytes, denies } = context;
  const real = join(workspaceDir, path);
  if (realOf(real) !== real || !peek(real)?.isDirectory()) return undefined;
  const [index, known] = [createIndex(real), last && withOnly(last, store.has)];
  const { snapshot } = await takeSnapshot(await index.refresh(), known, {
    index,
    denies: neverCopied(context, denies),
    hasRoom: roomForSnapshot(roomIn(folder, store, maxBytes), maxBytes, known?.bytes ?? 0),
    copy: store.copy,
    link: store.link,
    maxCount: Number.POSITIVE_INFINITY,
  });
  return snapshot;
}

function outside(repositories: readonly StoredRepository[], changes: readonly Change[]): Change[] {
  return changes.flatMap((change): Change | [] => {
    if (repositories.some(({ path }) => change.path.startsWith(`${path}/`))) return [];
    if (!repositories.some(({ path }) => change.path === path)) return change;
    // A submodule's `.git` may be a file on the other side.
    const [before, after] = [change.before, change.after].map((it) =>
      it?.kind === "folder" ? undefined : it,
    );
    return before || after ? { path: change.path, before, after } : [];
  });
}

export function reportOf(
  entries: readonly Selected[],
  { plan, changes, repositories, overridden, lost }: Reversal,
): UndoReport {
  const actionOf = ({
    before,
    after,
  }: Change | StoredRepository): "create" | "change" | "delete" =>
    !before ? "create" : after ? "change" : "delete";
  const own = new Set(
    entries
      .flatMap((entry) => [...(entry.changes ?? []), ...(entry.repositories ?? [])])
      .map(({ path }) => path),
  );
  const others = [...new Set(entries.flatMap((entry) => entry.inDoubt ?? []))].filter(
    (path) => !own.has(path),
  );
  const caveats: [string, readonly string[]][] = [
    ["folders that now hold other files, and so stay", plan.keptFolders],
    ["what was not kept, and cannot be moved back", [...plan.unreachable, ...lost]],
    ["files that it may have changed, which went to a command that ran at the same time", others],
  ];
  const changing = entries.filter(isChanging);
  return {
    entries: (changing.length > 0 ? changing : entries).map((it) => toPublic(it.whole)),
    files: [
      ...changes.map((it) => ({ path: shownPath(it), action: actionOf(it) })),
      ...repositories.map((it) => ({ path: `${it.path}/`, action: actionOf(it) })),
    ],
    includesCommand: changing.some((entry) => entry.isCommand),
    overridden: [...plan.conflicts, ...overridden],
    notCovered: [
      ...caveats.flatMap(([what, paths]) => (paths.length > 0 ? `${what}: ${listOf(paths)}` : [])),
      ...notCoveredBy(entries),
    ],
  };
}
