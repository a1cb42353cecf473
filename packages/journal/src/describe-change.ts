// One change, in the forms that a diff gives it.
import type { FileDiff } from "@yantra/core";
import { showPath } from "@yantra/text";
import type { Change, State } from "@yantra/workspace/internal";
import { listOf } from "./journal-error.js";
import { type StoredRepository, shownPath } from "./store/format.js";

/** What two contents differ in: unified hunks, or a remark in their place. */
export type Difference = { readonly hunks: string } | { readonly remark: string };

export const IGNORED: Difference = {
  remark: "ignored by git, so it may be secret: --ignored shows it",
};

export const hashIn = (state: State | undefined): string | undefined =>
  state?.kind === "file" ? state.hash : undefined;

export const actionOf = ({ before, after }: Change): "create" | "change" | "delete" =>
  !before ? "create" : after ? "change" : "delete";

function countLines(hunks: string): NonNullable<FileDiff["lines"]> {
  const count = (sign: string): number => hunks.split(`\n${sign}`).length - 1;
  return { added: count("+"), removed: count("-") };
}

/** One line, as `--stat` gives it. */
export function summarise(change: Change, difference: Difference | undefined): string {
  if (!difference) return describe(change, undefined);
  const start = `${actionOf(change)}d ${showPath(change.path)}`;
  if ("remark" in difference) return `${start} (${difference.remark})\n`;
  const { added, removed } = countLines(difference.hunks);
  return `${start} +${added} -${removed}\n`;
}

export function describe(change: Change, difference: Difference | undefined): string {
  const { path, before, after } = change;
  const lines = notesOn(change)
    .map((note) => `${note}\n`)
    .join("");
  if (!difference) return lines;

  const [from, to] = [before, after].map(hashIn);
  const heading = `--- ${from ? showPath(`a/${path}`) : "/dev/null"}\n+++ ${to ? showPath(`b/${path}`) : "/dev/null"}\n`;
  return lines + heading + ("hunks" in difference ? difference.hunks : `(${difference.remark})\n`);
}

export function fileDiffOf(change: Change, difference: Difference | undefined): FileDiff {
  const file = { path: shownPath(change), action: actionOf(change), notes: notesOn(change) };
  if (!difference) return file;
  if (difference === IGNORED) return { ...file, isIgnored: true };
  return "hunks" in difference
    ? { ...file, hunks: difference.hunks, lines: countLines(difference.hunks) }
    : { ...file, notes: [...file.notes, difference.remark] };
}

/** What changed besides the content. */
function notesOn({ path, before, after }: Change): string[] {
  const shown = showPath(path);
  const modes = [before, after].map((state) =>
    state && "mode" in state ? state.mode.toString(8) : undefined,
  );
  return [
    before &&
      before.kind !== "file" &&
      before.kind !== "unkept" &&
      before.kind !== after?.kind &&
      `deleted ${before.kind} ${shown}`,
    after?.kind === "folder" && before?.kind !== "folder" && `created folder ${shown}`,
    before?.kind === "unkept" && `moved ${shown} away`,
    after?.kind === "unkept" && `moved something to ${shown}`,
    after?.kind === "link" && `linked ${shown} to ${showPath(after.target)}`,
    before?.kind === after?.kind &&
      modes[0] !== modes[1] &&
      `mode of ${shown} from ${modes[0]} to ${modes[1]}`,
  ].filter((note) => typeof note === "string");
}

export function describeRepository({ path, kind, parts = [] }: StoredRepository): string {
  if (kind === "refreshed") return "";
  const verb =
    { made: "created", history: "changed", ...(parts.length > 0 && { damaged: "deleted from" }) }[
      kind as string
    ] ?? kind;
  return `${verb} repository ${showPath(path)}${parts.length > 0 ? `: ${listOf(parts)}` : ""}\n`;
}
