// What becomes of one path that the draft has changed.
import { mergeText } from "@yantra/text/internal";
import { isSameState, type State } from "@yantra/workspace/internal";
import type { Base } from "./bases.js";
import { type Contents, MAX_MERGED_BYTES } from "./contents.js";
import type { Visited } from "./walk.js";

export type Outcome =
  | { readonly after: State | undefined; readonly isMerged?: boolean }
  | { readonly conflict: string };

type FileState = State & { readonly kind: "file" };

const UNKNOWN_BASE =
  "the workspace changed it after the draft was made, and no record says which version the draft started from";

const TEXT_CONFLICTS = {
  binary: "both changed it, and it is not text",
  lines: "both changed the same lines, or adjacent ones",
  encoding: "one changed its encoding, which cannot hold the other's new text",
};

/** Whether the draft has anything of its own at this path. */
export function isDraftsWork(visited: Visited, base: Base | undefined): boolean {
  const { draft, real, isCertain, hasTouched } = visited;
  if (typeof draft === "string") return draft !== real;
  if (base) return !isSameState(base.state, draft);
  if (typeof real !== "string" && isSameState(draft, real)) return false;
  if (draft?.kind !== "folder") return isCertain;
  // An overlay copies each folder above a change. One that is missing is made for what goes into it.
  return typeof real === "object" ? real.kind !== "folder" : !hasTouched;
}

export async function decide(
  base: Base | undefined,
  draft: State | undefined,
  real: State | undefined,
  contents: Contents,
): Promise<Outcome> {
  if (isSameState(draft, real) || (base ? isSameState(base.state, real) : !real))
    return { after: draft };
  const old = base?.state;
  if (real?.kind === "folder" && (!old || old.kind === "folder")) {
    // It goes only if it ends up empty.
    if (!draft) return { after: undefined };
    if (draft.kind === "folder" && !old) return { after: real };
  }
  if (!base) return { conflict: UNKNOWN_BASE };
  if (!draft) return { conflict: "the draft deleted it, and the workspace changed it" };
  if (!real) return { conflict: "the workspace deleted it, and the draft changed it" };
  if (draft.kind !== real.kind)
    return { conflict: `it is a ${draft.kind} in the draft, and a ${real.kind} in the workspace` };
  if (old?.kind !== draft.kind) return { conflict: "both created it, differently" };
  if (old.kind === "file" && draft.kind === "file" && real.kind === "file")
    return mergeFile(old, draft, real, contents);
  return { conflict: old.kind === "link" ? "both changed the link" : "both changed its mode" };
}

/** Undefined where both changed it, differently. */
function changedOf<T>(base: T, draft: T, real: T): T | undefined {
  if (draft === base || draft === real) return real;
  return real === base ? draft : undefined;
}

async function mergeFile(
  base: FileState,
  draft: FileState,
  real: FileState,
  contents: Contents,
): Promise<Outcome> {
  const mode = changedOf(base.mode, draft.mode, real.mode);
  if (mode === undefined) return { conflict: "both changed its mode" };
  const hash = changedOf(base.hash, draft.hash, real.hash);
  if (hash !== undefined) return { after: { kind: "file", mode, hash }, isMerged: true };

  const hashes = [base.hash, real.hash, draft.hash];
  if (hashes.some((it) => (contents.describe(it)?.size ?? 0) > MAX_MERGED_BYTES))
    return { conflict: "both changed it, and it is too large to merge" };
  const [old, ours, theirs] = hashes.map(contents.read);
  if (!ours || !theirs) return { conflict: "it is being changed just now" };
  if (!old) return { conflict: "both changed it, and the draft has no copy of what it was before" };
  const text = await mergeText(old, ours, theirs);
  return "conflict" in text
    ? { conflict: TEXT_CONFLICTS[text.conflict] }
    : { after: { kind: "file", mode, hash: contents.add(text.merged) }, isMerged: true };
}
