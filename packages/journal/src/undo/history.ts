import type { Target } from "../journal.js";
import { JournalError, listOf } from "../journal-error.js";
import {
  isPassedOver,
  needsGitFlag,
  type StoredEntry,
  type StoredRepository,
} from "../store/format.js";
import { newestFirst } from "../store/log-reader.js";

/** An entry, with only what is to be taken back or shown. */
export interface Selected extends StoredEntry {
  /** For the `reverses` of the entry that takes it back. */
  readonly parts: readonly string[];
  /** As it is in the log. */
  readonly whole: StoredEntry;
  /** The id of a later call that destroyed something that was not kept. */
  readonly laterLoss?: string;
}

const MAX_PASSED = 5;
/** A line of the log with none of these fields matters to `select` only if it is asked for by its id. */
const HAS_FINDINGS = /"(?:hasChildren|changes|reverses|head|notCovered|repositories|inDoubt)":/;

const gitPartOf = (id: string): string => `${id}:git`;
const isUpkeep = ({ kind }: StoredRepository): boolean =>
  kind === "maintained" || kind === "refreshed";

/** A call that lost data counts, so that an undo does not quietly take back the one before it. */
export const isChanging = (entry: StoredEntry): boolean =>
  entry.changes !== undefined ||
  entry.destroyed === "data" ||
  entry.repositories?.some((it) => !isUpkeep(it)) === true;

const isMaintenance = ({ repositories }: StoredEntry): boolean =>
  repositories?.some(({ kind }) => kind === "maintained") === true;

export const whole = (entry: StoredEntry): Selected => ({
  ...entry,
  whole: entry,
  parts: [entry.id],
});

/** The entries that an undo, a redo or a diff is about, newest first. */
export function select(
  folder: string,
  purpose: "undo" | "redo" | "diff",
  { id, ids, sessionId, git = false }: Target & { readonly git?: boolean },
): Selected[] {
  const listed = id ? undefined : ids && new Set(ids);
  const unseen = new Set(listed);
  /** The listed entries and their descendants, whose changes the listed ones include. */
  const included = new Set<string | undefined>();
  const isBare = !id && !listed && sessionId === undefined && purpose !== "redo";
  const all: StoredEntry[] = [];
  const passed: string[] = [];
  /** Later calls that only maintained or refreshed a repository, which goes back with the earlier change to it. */
  const upkeep: Selected[] = [];
  /** For each part that stands reversed, the entry that did that. */
  const reversers = new Map<string, StoredEntry>();
  /** The entries that include their children's changes. Each is newer than those. */
  const parents = new Set<string | undefined>();
  const laterLosses = new Map<StoredEntry, string>();
  let loss: string | undefined;
  const open = (entry: StoredEntry): Selected => ({
    ...remainderOf(entry, reversers, git),
    laterLoss: laterLosses.get(entry),
  });

  const idStart = id && `"id":${JSON.stringify(id).slice(0, -1)}`;
  const mayMatter = (text: string): boolean =>
    listed !== undefined || HAS_FINDINGS.test(text) || (!!idStart && text.includes(idStart));

  for (const entry of newestFirst(folder, mayMatter)) {
    // Only what is newer than an entry bears on it.
    if (listed && unseen.size === 0) break;
    if (entry.hasChildren) parents.add(entry.id);
    const [isListed, isIncluded] = [unseen.delete(entry.id), included.has(entry.parentId)];
    if (entry.hasChildren && (isListed || isIncluded)) included.add(entry.id);
    const isNamed = id ? entry.id.startsWith(id) : isListed && !isIncluded;
    if (parents.has(entry.parentId)) {
      for (const part of [(it: string): string => it, gitPartOf]) {
        const reverser = reversers.get(part(entry.parentId ?? ""));
        if (reverser && !reversers.has(part(entry.id))) reversers.set(part(entry.id), reverser);
      }
      if (!isNamed) continue;
    }
    if (!reversers.has(entry.id))
      for (const target of entry.reverses ?? []) reversers.set(target, entry);
    // Reads are most of a log.
    if (
      !isNamed &&
      !(
        entry.changes ||
        entry.reverses ||
        entry.head ||
        entry.notCovered ||
        entry.repositories ||
        entry.inDoubt
      )
    )
      continue;
    all.push(entry);
    if (loss) laterLosses.set(entry, loss);
    if (entry.destroyed) loss = entry.id;
    if (!isBare || entry.reverses) continue;

    const rest = open(entry);
    if (isChanging(rest) && !isPassedOver(entry)) {
      const paths = new Set(rest.repositories?.map(({ path }) => path));
      const along = upkeep.filter((it) => it.repositories?.every(({ path }) => paths.has(path)));
      const left = upkeep
        .filter((it) => !along.includes(it))
        .slice(0, MAX_PASSED)
        .flatMap((it) => laterNotes(remainderOf(it.whole, reversers, false)));
      return [...along, { ...rest, notCovered: [...passed, ...left, ...(rest.notCovered ?? [])] }];
    }
    if (rest.repositories && !isPassedOver(entry))
      upkeep.push({ ...rest, notCovered: undefined, parts: [gitPartOf(entry.id)] });
    if (passed.length < MAX_PASSED) passed.push(...laterNotes(rest));
  }

  const calls = all.filter((entry) => !entry.reverses);
  if (unseen.size > 0)
    throw new JournalError(
      "not_found",
      `No entry has the id ${listOf([...unseen])}. The log has the ids.`,
    );
  let named: StoredEntry[] | undefined;
  if (id) named = byId(all, id);
  else if (listed) named = all.filter((it) => listed.has(it.id));
  else if (sessionId !== undefined) named = calls.filter((it) => it.sessionId === sessionId);

  if (purpose === "diff" && named?.length)
    return listed ? named.map((it) => remainderOf(it, reversers, true)) : named.map(whole);
  if (purpose === "redo") {
    const undos = new Set(
      (named ?? calls).flatMap((it) => [reversers.get(it.id), reversers.get(gitPartOf(it.id))]),
    );
    const chosen = all.filter((entry) => undos.has(entry)).slice(0, named ? undefined : 1);
    if (chosen.length > 0) return chosen.map(whole);
  }
  const chosen =
    purpose !== "undo" ? [] : (named?.map(open) ?? upkeep.filter(isMaintenance).slice(0, 1));
  if (
    chosen.some(
      (it) =>
        isChanging(it) || isMaintenance(it) || it.inDoubt || (it.reverses && it.parts.length > 0),
    )
  )
    return chosen;

  const subject = id
    ? `The entry ${id}`
    : listed
      ? "That set of calls"
      : `The session ${JSON.stringify(sessionId)}`;
  const left = [...passed, ...chosen.flatMap((entry) => entry.notCovered ?? [])]
    .slice(0, 3)
    .join("; ");
  const why = !named
    ? ""
    : purpose === "redo"
      ? ` ${subject} has not been undone.`
      : ` ${subject} changed no files, or has been undone.`;
  throw new JournalError(
    "not_found",
    `There is nothing to ${purpose === "diff" ? "show" : purpose}.${why}${left && ` Not covered: ${left}.`}`,
  );
}

/** What of an entry has not been taken back yet. Its changes to git's history count only `withGit`. */
function remainderOf(
  entry: StoredEntry,
  reversers: ReadonlyMap<string, unknown>,
  withGit: boolean,
): Selected {
  const { id, repositories: every = [] } = entry;
  const history = every.filter(needsGitFlag);
  const [hasMain, isGitOpen] = [!reversers.has(id), !reversers.has(gitPartOf(id))];
  const hasGit = withGit && isGitOpen && history.length > 0;
  const repositories = every.filter((it) => (needsGitFlag(it) ? hasGit : hasMain));
  const left = isGitOpen && !withGit ? history.filter((it) => it.parts) : [];
  const moved = left.find((it) => it.movesHead);
  const isHeadCovered = !isGitOpen || (withGit && every.length > 0);
  const paths = new Set(repositories.map(({ path }) => path));
  const inDoubt = entry.inDoubt?.filter((path) =>
    /(^|\/)\.git$|^\.\.\//.test(path) ? paths.has(path) || (withGit && hasMain) : hasMain,
  );
  const notCovered = [
    ...left.map(
      ({ path, parts = [] }) =>
        `the changes to the repository ${JSON.stringify(path)} (${listOf(parts)}), which \`yantra undo --git ${id}\` takes back`,
    ),
    ...(hasMain ? (entry.notCovered ?? []) : []),
  ];
  return {
    ...entry,
    ...(!hasMain && { changes: undefined, destroyed: undefined }),
    repositories: repositories.length > 0 ? repositories : undefined,
    head:
      !hasMain || isHeadCovered
        ? undefined
        : (entry.head ?? (moved && ["one commit", `another, in ${JSON.stringify(moved.path)}`])),
    inDoubt: inDoubt?.length ? inDoubt : undefined,
    notCovered: notCovered.length > 0 ? notCovered : undefined,
    whole: entry,
    parts: [...(hasMain ? [id] : []), ...(hasGit ? [gitPartOf(id)] : [])],
  };
}

/** For an entry that is passed over. */
function laterNotes(entry: StoredEntry): string[] {
  const { id, head, notCovered = [] } = entry;
  if (isPassedOver(entry))
    return isChanging(entry)
      ? [
          `what changed later while a background process ran, which \`yantra undo ${id}\` takes back`,
        ]
      : [];
  const notes =
    head && notCovered.length === 0 ? [`the move of git's HEAD to ${head[1]}`] : notCovered;
  return notes.map((note) => `by the later call ${id}, ${note}`);
}

function byId(entries: readonly StoredEntry[], id: string): StoredEntry[] {
  const found = entries.filter((entry) => entry.id.startsWith(id));
  if (found.length === 1) return found;
  const problem =
    found.length === 0 ? "No entry has the id" : "More than one entry's id starts with";
  throw new JournalError("not_found", `${problem} ${JSON.stringify(id)}. The log has the ids.`);
}

export function notCoveredBy(entries: readonly StoredEntry[]): string[] {
  return [...new Set(entries.flatMap((entry) => entry.notCovered ?? []))];
}
