import { createPacer, type FileDiff, type Operator } from "@yantra/core";
import { decodeText, showPath, unifiedDiff } from "@yantra/text";
import { type Change, netChanges } from "@yantra/workspace/internal";
import type { JournalContext } from "./context.js";
import {
  type Difference,
  describe,
  describeRepository,
  fileDiffOf,
  hashIn,
  IGNORED,
  summarise,
} from "./describe-change.js";
import type { DiffOptions, Journal } from "./journal.js";
import { hashOf } from "./store/content-hash.js";
import type { Contents } from "./store/contents.js";
import { type Findings, shownPath } from "./store/format.js";
import { createStore } from "./store/store.js";
import { notCoveredBy, select } from "./undo/history.js";

const MAX_SHOWN_BYTES = 64 * 1024 * 1024;
const MAX_DIFF_LENGTH = 2_000_000;

type Source = Pick<JournalContext, "folder" | "warn">;

/** What a diff needs of the files' contents. */
export type Readable = Pick<Contents, "describe" | "read">;

/** One file's or repository's share of a diff. */
interface Part {
  readonly text: string;
  readonly file: FileDiff;
}

const open = ({ folder, warn }: Source): Promise<Readable> => createStore(folder, warn).open();

export async function diffOf(source: Source, options: DiffOptions): ReturnType<Journal["diff"]> {
  const entries = select(source.folder, "diff", options).toReversed();
  let text = "";
  for await (const part of partsOf(await open(source), entries, options)) text += part.text;
  return { text, notCovered: notCoveredBy(entries.toReversed()) };
}

/** The same diff for a program or a page, in a bounded size unless it is of one `path`. */
export async function diffByFile(
  source: Source,
  options: Omit<DiffOptions, "stat"> & { readonly path?: string },
): ReturnType<Operator["diff"]> {
  const entries = select(source.folder, "diff", options).toReversed();
  const parts = partsOf(await open(source), entries, options);
  const { shortText: text, files } = await gather(parts, options.path !== undefined);
  return { text, files, notCovered: notCoveredBy(entries.toReversed()) };
}

/** The diff of changes that are in no log. `text` is whole, and `files` has a bounded size. */
export async function diffOfChanges(
  contents: Readable,
  found: Findings,
  options: Pick<DiffOptions, "stat" | "ignored">,
): Promise<{ readonly text: string; readonly files: readonly FileDiff[] }> {
  const { text, files } = await gather(partsOf(contents, [found], options), false);
  return { text, files };
}

async function gather(
  parts: AsyncIterable<Part>,
  isUnbounded: boolean,
): Promise<{ text: string; shortText: string; files: FileDiff[] }> {
  const files: FileDiff[] = [];
  let [text, shortText, hunksLength] = ["", "", 0];
  for await (const { file, text: own } of parts) {
    // With `stat`, the text is far shorter than the hunks.
    const length = Math.max(own.length, file.hunks?.length ?? 0);
    const fits = !file.hunks || isUnbounded || hunksLength + length <= MAX_DIFF_LENGTH;
    files.push(fits ? file : { ...file, hunks: undefined, isLeftOut: true });
    if (fits) hunksLength += length;
    text += own;
    shortText += fits ? own : own.replace(/^@@.*/ms, "(left out, since the diff is long)\n");
  }
  return { text, shortText, files };
}

async function* partsOf(
  contents: Readable,
  entries: readonly Findings[],
  { stat, ignored, path: only }: DiffOptions & { readonly path?: string },
): AsyncGenerator<Part> {
  const changes = netChanges(entries.map((entry) => entry.changes ?? []));
  const isHidden = ignored ? () => false : secretCheck(entries);
  const renames = findRenames(changes);
  const moved = new Set(renames.values());
  const pacer = createPacer();
  for (const change of changes) {
    const [path, from] = [shownPath(change), renames.get(change)];
    if (moved.has(change) || (only ?? path) !== path) continue;
    if (pacer.isDue()) await pacer.pause();
    if (from) {
      yield {
        text: `renamed ${showPath(from.path)} to ${showPath(change.path)}\n`,
        file: { path, action: "rename", from: shownPath(from), notes: [] },
      };
      continue;
    }
    const difference = await differenceIn(change, isHidden(change), contents);
    yield {
      text: (stat ? summarise : describe)(change, difference),
      file: fileDiffOf(change, difference),
    };
  }
  for (const repository of entries.flatMap((entry) => entry.repositories ?? [])) {
    const [path, text] = [`${repository.path}/`, describeRepository(repository)];
    const action = repository.kind === "made" ? "create" : repository.after ? "change" : "delete";
    if (text && (only ?? path) === path)
      yield { text, file: { path, action, notes: [text.trimEnd()] } };
  }
}

/** Tells the changes that would show what git ignores, under its own name or another. */
function secretCheck(entries: readonly Findings[]): (change: Change) => boolean {
  const all = entries.flatMap((entry) => entry.changes ?? []);
  const paths = new Set(entries.flatMap((entry) => entry.ignored ?? []));
  // A repository's config may hold a token, also once its folder has another name.
  for (const { path } of all)
    if (path.endsWith("/HEAD")) paths.add(path.replace(/HEAD$/, "config"));
  const hashesOf = ({ before, after }: Change): string[] =>
    [before, after].flatMap((it) => hashIn(it) ?? []);
  const hashes = new Set(all.filter(({ path }) => paths.has(path)).flatMap(hashesOf));
  hashes.delete(hashOf(new Uint8Array()));
  return (change) => paths.has(change.path) || hashesOf(change).some((it) => hashes.has(it));
}

/** For each file that appeared, one just like it that went. */
function findRenames(changes: readonly Change[]): Map<Change, Change> {
  const gone = new Map<string, Change[]>();
  for (const change of changes.toReversed()) {
    const { before, after } = change;
    if (after || (before?.kind !== "file" && before?.kind !== "unkept")) continue;
    const key = JSON.stringify(before);
    gone.get(key)?.push(change) ?? gone.set(key, [change]);
  }
  const renames = new Map<Change, Change>();
  for (const change of changes.filter(({ before }) => !before)) {
    const from = gone.get(JSON.stringify(change.after))?.pop();
    if (from) renames.set(change, from);
  }
  return renames;
}

async function differenceIn(
  { before, after }: Change,
  isHidden: boolean,
  contents: Readable,
): Promise<Difference | undefined> {
  const [from, to] = [before, after].map(hashIn);
  if (from === to) return undefined;
  if (isHidden) return IGNORED;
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
