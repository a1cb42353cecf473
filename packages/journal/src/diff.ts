import { decodeText, showPath, unifiedDiff } from "@yantra/text";
import { type Change, netChanges, type State } from "@yantra/workspace";
import type { DiffOptions, Journal } from "./journal.js";
import { listOf } from "./journal-error.js";
import type { Setting } from "./setting.js";
import type { Contents } from "./store/contents.js";
import type { StoredRepository } from "./store/format.js";
import { createStore } from "./store/store.js";
import { notCoveredBy, select } from "./undo/history.js";

/** What two contents differ in: unified hunks, or a remark in their place. */
type Difference = { readonly hunks: string } | { readonly remark: string };

const MAX_SHOWN_BYTES = 64 * 1024 * 1024;

export async function diffOf(
  { folder, warn }: Setting,
  { id, sessionId, stat, ignored }: DiffOptions,
): ReturnType<Journal["diff"]> {
  const entries = select(folder, "diff", { id, sessionId }).toReversed();
  const changes = netChanges(entries.map((entry) => entry.changes ?? []));
  const hidden = new Set(ignored ? [] : entries.flatMap((entry) => entry.ignored ?? []));
  const contents = await createStore(folder, warn).open();
  const renames = findRenames(changes);
  const moved = new Set(renames.values());
  let text = "";
  for (const change of changes) {
    const from = renames.get(change);
    if (from) text += `renamed ${showPath(from.path)} to ${showPath(change.path)}\n`;
    else if (!moved.has(change)) {
      const difference = await differenceIn(change, hidden.has(change.path), contents);
      text += (stat ? summarise : describe)(change, difference);
    }
  }
  text += entries
    .flatMap((entry) => entry.repositories ?? [])
    .map(describeRepository)
    .join("");
  return { text, notCovered: notCoveredBy(entries.toReversed()) };
}

/** For each file that appeared, one just like it that went. */
function findRenames(changes: readonly Change[]): Map<Change, Change> {
  const gone = new Map(
    changes
      .filter((it) => (it.before?.kind === "file" || it.before?.kind === "unkept") && !it.after)
      .map((it) => [JSON.stringify(it.before), it]),
  );
  const renames = new Map<Change, Change>();
  for (const change of changes.filter(({ before }) => !before)) {
    const key = JSON.stringify(change.after);
    const from = gone.get(key);
    if (from && gone.delete(key)) renames.set(change, from);
  }
  return renames;
}

function describeRepository({ path, kind, parts = [] }: StoredRepository): string {
  if (kind === "refreshed") return "";
  return kind === "history"
    ? `changed repository ${showPath(path)}: ${listOf(parts)}\n`
    : `${kind === "made" ? "created" : kind} repository ${showPath(path)}\n`;
}

async function differenceIn(
  { before, after }: Change,
  isHidden: boolean,
  contents: Contents,
): Promise<Difference | undefined> {
  const [from, to] = [before, after].map(hashIn);
  if (from === to) return undefined;
  if (isHidden) return { remark: "ignored by git, so it may be secret: --ignored shows it" };
  const [oldSize = 0, newSize = 0] = [from, to].map((hash) =>
    hash ? contents.describe(hash)?.size : 0,
  );
  const sizes = `from ${oldSize} to ${newSize} bytes`;
  if (Math.max(oldSize, newSize) > MAX_SHOWN_BYTES) return { remark: `large: ${sizes}` };
  const [old, now] = [from, to].map((hash) => (hash ? contents.read(hash) : Buffer.alloc(0)));
  if (!old || !now) return { remark: "the journal no longer has its content" };
  const [oldText, newText] = [await decodeText(old), await decodeText(now)];
  if (oldText === undefined || newText === undefined) return { remark: `binary: ${sizes}` };
  const hunks = await unifiedDiff(oldText, newText);
  return hunks ? { hunks } : { remark: from && to ? "only its encoding differs" : "empty" };
}

/** One line, as `--stat` gives it. */
function summarise(change: Change, difference: Difference | undefined): string {
  if (!difference) return describe(change, undefined);
  const count = (hunks: string, sign: string): string =>
    sign + (hunks.split(`\n${sign}`).length - 1);
  const detail =
    "hunks" in difference
      ? `${count(difference.hunks, "+")} ${count(difference.hunks, "-")}`
      : `(${difference.remark})`;
  return `${!change.before ? "created" : change.after ? "changed" : "deleted"} ${showPath(change.path)} ${detail}\n`;
}

function describe({ path, before, after }: Change, difference: Difference | undefined): string {
  const shown = showPath(path);
  const modes = [before, after].map((state) =>
    state && "mode" in state ? state.mode.toString(8) : undefined,
  );
  const lines = [
    before &&
      before.kind !== "file" &&
      before.kind !== "unkept" &&
      before.kind !== after?.kind &&
      `deleted ${before.kind} ${shown}\n`,
    after?.kind === "folder" && before?.kind !== "folder" && `created folder ${shown}\n`,
    before?.kind === "unkept" && `moved ${shown} away\n`,
    after?.kind === "unkept" && `moved something to ${shown}\n`,
    after?.kind === "link" && `linked ${shown} to ${showPath(after.target)}\n`,
    before?.kind === after?.kind &&
      modes[0] !== modes[1] &&
      `mode of ${shown} from ${modes[0]} to ${modes[1]}\n`,
  ]
    .filter(Boolean)
    .join("");
  if (!difference) return lines;

  const [from, to] = [before, after].map(hashIn);
  const heading = `--- ${from ? showPath(`a/${path}`) : "/dev/null"}\n+++ ${to ? showPath(`b/${path}`) : "/dev/null"}\n`;
  return lines + heading + ("hunks" in difference ? difference.hunks : `(${difference.remark})\n`);
}

const hashIn = (state: State | undefined): string | undefined =>
  state?.kind === "file" ? state.hash : undefined;
