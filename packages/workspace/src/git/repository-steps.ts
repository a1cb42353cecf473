import type { Change } from "../changes/change.js";
import { compareRepositories, type RepositoryPair } from "../changes/compare.js";
import { nodeAt, type SnapshotFolder } from "../index/snapshot.js";
import { differencesOf, type RepositoryReader, storageCheck } from "./repository-state.js";

interface RepositorySteps {
  readonly steps: readonly (readonly Change[])[];
  /** The names of what somebody else has changed in it, since those changes or between them. */
  readonly changedSince: readonly string[];
  /** The files that it had, and of which there is no copy. */
  readonly lost: readonly string[];
}

type Side = SnapshotFolder | undefined;

/**
 * How to take back changes to the repository at `path`, which are given newest first. Its storage goes back
 * as a whole, so that it does not matter how git has packed it since.
 */
export function stepsBack(
  path: string,
  now: Side,
  newestFirst: readonly Omit<RepositoryPair, "path">[],
  reader: RepositoryReader,
): RepositorySteps {
  const target = newestFirst.at(-1)?.before;
  const between = (before: Side, after: Side): ReturnType<typeof compareRepositories> =>
    compareRepositories({ path, before, after });
  const within = (change: Pick<Change, "path">): string => change.path.slice(path.length + 1);
  const isStorage = storageCheck(
    [now, ...newestFirst.flatMap(({ before, after }) => [before, after])].map(reader.stateOf),
  );
  const isSetting = (change: Change): boolean => !isStorage(within(change));
  const isFetch = (change: Change): boolean => change.path.endsWith("/FETCH_HEAD");
  const isLock = (change: Change): boolean => change.path.endsWith(".lock");

  const changedSince = newestFirst.flatMap(({ after }, at) => {
    const found = at === 0 ? now : newestFirst[at - 1]?.before;
    if (!after || !found) return after === found ? [] : ["its folder"];
    const later = between(after, found).changes.filter(
      (it) => ((isLock(it) || isFetch(it)) && it.after) || (!target && isSetting(it)),
    );
    const [then, since] = [reader.stateOf(after), reader.stateOf(found)];
    const logs = [...since].filter(([prefix, { folder }]) =>
      hasNewLogLine(then.get(prefix)?.folder, folder, reader),
    );
    return [
      ...differencesOf(then, since),
      ...later.map(within),
      ...logs.map(([prefix]) => `${prefix}logs/HEAD`),
    ];
  });

  const whole = between(now, target);
  // A lock that was there belonged to a git that has ended.
  const wanted = whole.changes.filter((it) => !(isLock(it) && it.after));
  const lost = whole.missed.filter(({ what }) => what !== "deleted").map((it) => it.path);
  if (!now || !target) return { steps: [wanted], changedSince, lost };
  const settings = newestFirst.map(({ before, after }) =>
    between(after, before).changes.filter(isSetting),
  );
  return { steps: [...settings, wanted.filter((it) => !isSetting(it))], changedSince, lost };
}

/** Somebody committed and then reset, so that only the log of HEAD still leads to that commit. */
function hasNewLogLine(then: Side, now: SnapshotFolder, { textOf }: RepositoryReader): boolean {
  const [old = "", fresh = ""] = [then, now].map((it) => textOf(nodeAt(it, "logs/HEAD")));
  const lastLine = fresh.trimEnd().split("\n").at(-1) ?? "";
  // Expiring a log may rewrite a line's first field.
  return !old.includes(lastLine.slice(lastLine.indexOf(" ") + 1));
}
