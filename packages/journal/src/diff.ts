import { decodeText, showPath, unifiedDiff } from "@yantra/text";
import { type Change, netChanges, type State } from "@yantra/workspace";
import type { Journal, Target } from "./journal.js";
import { createObjects, type Objects } from "./store/objects.js";
import { notCoveredBy, select } from "./undo/history.js";

export async function diffOf(folder: string, target: Target): ReturnType<Journal["diff"]> {
  const entries = select(folder, "diff", target);
  const changes = netChanges(entries.toReversed().map((entry) => entry.changes ?? []));
  const objects = createObjects(folder);
  const renames = findRenames(changes);
  const moved = new Set(renames.values());
  let text = "";
  for (const change of changes) {
    const from = renames.get(change);
    if (from) text += `renamed ${showPath(from.path)} to ${showPath(change.path)}\n`;
    else if (!moved.has(change)) text += await describe(change, objects);
  }
  return { text, notCovered: notCoveredBy(entries) };
}

/** For each file that appeared, one just like it that went. */
function findRenames(changes: readonly Change[]): Map<Change, Change> {
  const gone = new Map(
    changes
      .filter((it) => it.before?.kind === "file" && !it.after)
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

async function describe({ path, before, after }: Change, objects: Objects): Promise<string> {
  const shown = showPath(path);
  const modes = [before, after].map((state) =>
    state && "mode" in state ? state.mode.toString(8) : undefined,
  );
  const lines = [
    before &&
      before.kind !== "file" &&
      before.kind !== after?.kind &&
      `deleted ${before.kind} ${shown}\n`,
    after?.kind === "folder" && before?.kind !== "folder" && `created folder ${shown}\n`,
    after?.kind === "link" && `linked ${shown} to ${showPath(after.target)}\n`,
    before?.kind === after?.kind &&
      modes[0] !== modes[1] &&
      `mode of ${shown} from ${modes[0]} to ${modes[1]}\n`,
  ]
    .filter(Boolean)
    .join("");
  const [from, to] = [before, after].map(hashIn);
  if (from === to) return lines;

  const heading = `--- ${from ? showPath(`a/${path}`) : "/dev/null"}\n+++ ${to ? showPath(`b/${path}`) : "/dev/null"}\n`;
  const [old, now] = [from, to].map((hash) => (hash ? objects.get(hash) : Buffer.alloc(0)));
  if (!old || !now) return `${lines}${heading}(the journal no longer has its content)\n`;
  const [oldText, newText] = [await decodeText(old), await decodeText(now)];
  if (oldText === undefined || newText === undefined)
    return `${lines}${heading}(binary: from ${old.length} to ${now.length} bytes)\n`;
  const hunks = await unifiedDiff(oldText, newText);
  return lines + heading + (hunks || (from && to ? "(only its encoding differs)\n" : "(empty)\n"));
}

const hashIn = (state: State | undefined): string | undefined =>
  state?.kind === "file" ? state.hash : undefined;
