// The branches in which a draft's commits arrive.
import { DraftError } from "@yantra/workspace/internal";
import { type NewCommits, type Pair, transfer } from "./commits.js";

export interface Branch {
  readonly name: string;
  readonly tip: string;
  /** Where it stands now, if an earlier apply made it. */
  readonly old?: string;
  readonly commits: number;
}

/** What arrives in one repository. */
export interface Arrival {
  readonly pair: Pair;
  /** Its folder, relative to the workspace. Absent for the workspace's own. */
  readonly repository?: string;
  readonly commits: NewCommits;
  readonly branches: readonly Branch[];
}

export type TakeBack = () => Promise<void>;

/** Gives each branch the name that it wants, or the nearest that moves nothing of the user's. */
export async function nameBranches(pair: Pair, wanted: readonly Branch[]): Promise<Branch[]> {
  const format = "--format=%(refname:lstrip=2) %(objectname) %(symref)%(worktreepath)";
  const taken = (await pair.real.lines(["for-each-ref", format, "refs/heads"]))
    .map((line) => line.split(" "))
    .map(([name = "", tip = "", use]) => ({ name, tip, isHeld: Boolean(use) }));
  // A branch is a file, and a file system may ignore case.
  const isAtOrBelow = (name: string, other: string): boolean =>
    `${name}/`.toLowerCase().startsWith(`${other}/`.toLowerCase());
  const isAncestor = (old: string, tip: string): Promise<boolean> =>
    pair.draft.lines(["merge-base", "--is-ancestor", old, tip]).then(
      () => true,
      () => false,
    );

  const branches: Branch[] = [];
  for (const branch of wanted) {
    const isBlocked = taken.some(({ name }) =>
      isAtOrBelow(branch.name.replace(/\/[^/]*$/, ""), name),
    );
    const stem = isBlocked ? branch.name.replaceAll("/", "-") : branch.name;
    for (let count = 1; ; count++) {
      const name = count === 1 ? stem : `${stem}-${count}`;
      const old = taken.find((it) => isAtOrBelow(it.name, name));
      if (old && (old.name !== name || old.isHeld || !(await isAncestor(old.tip, branch.tip))))
        continue;
      branches.push({ ...branch, name, old: old?.tip });
      taken.unshift({ name, tip: branch.tip, isHeld: true });
      break;
    }
  }
  return branches;
}

/** All or none. */
export async function makeBranches(arrivals: readonly Arrival[]): Promise<TakeBack> {
  const undos: (() => Promise<unknown>)[] = [];
  async function takeBack(): Promise<void> {
    for (const undo of undos.splice(0)) await undo();
  }
  try {
    for (const { pair, commits } of arrivals) await transfer(pair, commits);
    for (const { pair, branches } of arrivals) {
      const update = (...args: string[]): Promise<unknown> =>
        pair.real.lines(["update-ref", "--no-deref", "-m", "yantra draft apply", ...args]);
      for (const { name, tip, old } of branches) {
        const ref = `refs/heads/${name}`;
        await update(ref, tip, old ?? "");
        undos.push(async () => {
          if (!old) return update("-d", ref, tip);
          // Otherwise the reflog would reach the commits, and they would count as applied.
          return pair.real.lines(["reflog", "delete", "--updateref", `${ref}@{0}`]);
        });
      }
    }
  } catch (error) {
    await takeBack();
    throw new DraftError(
      "unavailable",
      `Nothing was changed, since the draft's commits could not be brought over (${(error as Error).message}). To apply only its files, name the path ".".`,
    );
  }
  return takeBack;
}
