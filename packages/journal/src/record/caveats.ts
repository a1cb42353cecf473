// What undo cannot do for a call, in words.
import type { Miss, SnapshotFolder } from "@yantra/workspace/internal";
import { listOf } from "../journal-error.js";
import type { Findings } from "../store/format.js";

/** What was found out about a call, and what its own result should say. */
export interface Report extends Findings {
  readonly notes?: readonly string[];
}

const MAX_REASON_LENGTH = 500;

const WHY_NO_COPY: Readonly<Record<string, string>> = {
  oversized: "there was no room to copy (see journal.max_bytes, and the disk)",
  denied: "the policy denies, so there is no copy",
  unreadable: "could not be read, so there is no copy",
};

function describe(
  { what, why }: Miss,
  paths: string,
): { phrase: string; destroyed?: Findings["destroyed"] } {
  if (why === "moved in" && what === "changed")
    return {
      phrase: `the move of another file onto ${paths}, from where nothing is kept`,
      destroyed: "data",
    };
  if (why === "moved in")
    return { phrase: `files that were moved in from where nothing is kept, and stay: ${paths}` };
  if (why === "regenerable") {
    return what === "deleted"
      ? {
          phrase: `what was deleted of ${paths}, which is not kept, and needs installing or building again`,
          destroyed: "build",
        }
      : {
          phrase: `what was ${what === "made" ? "made" : "changed"} in ${paths}, which an install or a build makes again`,
        };
  }
  const isLost =
    why !== "special" && (what === "deleted" || (what === "changed" && why === "oversized"));
  return isLost
    ? { phrase: `the earlier content of ${paths}, which ${WHY_NO_COPY[why]}`, destroyed: "data" }
    : { phrase: `changes to ${why} files: ${paths}` };
}

/** Leaves out what is `alreadySaid`. */
export function reportOn(missed: readonly Miss[], alreadySaid: readonly string[] = []): Report {
  const groups = new Map<string, Miss[]>();
  for (const miss of missed) {
    const key = describe(miss, "").phrase;
    groups.get(key)?.push(miss) ?? groups.set(key, [miss]);
  }
  const said = [...groups.values()]
    .map((group) => ({
      ...describe(group[0] as Miss, listOf(group.map(({ path }) => path))),
      isMove: group[0]?.why === "moved in",
    }))
    .filter(({ phrase }) => !alreadySaid.includes(phrase));
  return {
    notCovered: said.map(({ phrase }) => phrase),
    destroyed: worstOf(said.map(({ destroyed }) => destroyed)),
    notes: said.flatMap(({ phrase, destroyed, isMove }) =>
      destroyed ? `undo cannot ${isMove ? "take" : "bring"} back ${phrase}.` : [],
    ),
  };
}

export function worstOf(losses: readonly Findings["destroyed"][]): Findings["destroyed"] {
  return losses.includes("data") ? "data" : losses.find(Boolean);
}

/** For a call whose changes are not known. */
export function noCover(reason: string): Report {
  return {
    notCovered: [`whatever this call changed, since ${reason}`],
    destroyed: "data",
    notes: [`whatever this call changed cannot be undone, since ${reason}.`],
  };
}

/** Why the journal failed, and what to do, to follow the word "since". */
export function reasonFor(error: unknown, folder: string): string {
  const { message = "", code = "" } = error as NodeJS.ErrnoException;
  if (/^E(NOSPC|DQUOT)$/.test(code)) return `the disk that holds ${folder} is full`;
  if (/^E(ACCES|PERM|ROFS|NOTDIR|EXIST)$/.test(code))
    return `the journal's folder cannot be written (${message}). Set XDG_STATE_HOME to a folder that you can write`;
  return message.slice(0, MAX_REASON_LENGTH).replace(/^The /, "the ").replace(/\.$/, "");
}

/** What a snapshot lacks for want of room. */
export function shortfallOf({ uncopied }: SnapshotFolder): string | undefined {
  const namesOf = (isLinked: boolean): string[] =>
    uncopied.flatMap((leaf) =>
      (isLinked ? leaf.isLinked : leaf.state === "oversized") ? leaf.name : [],
    );
  const [linked, unkept] = [namesOf(true), namesOf(false)];
  const sentences = [
    linked.length > 0 &&
      `Undo can bring back ${listOf(linked)} after a delete or a rename, but maybe not after a write in place.`,
    unkept.length > 0 && `Undo cannot bring back ${listOf(unkept)}.`,
  ].filter(Boolean);
  if (sentences.length === 0) return undefined;
  return `There is no room to copy every file. ${sentences.join(" ")} Raise journal.max_bytes, or free some disk space.`;
}
