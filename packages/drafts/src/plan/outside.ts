import { join, relative } from "node:path";
import type { DraftOmission } from "@yantra/core";
import { findRepository, isWithin } from "@yantra/workspace";
import { isFolderState, isSameState, type OpenDraft } from "@yantra/workspace/internal";
import type { Contents } from "./contents.js";

const REASON = "it lies outside the workspace";

/** For a workspace that is a subfolder: what the draft has changed in the rest of the repository's files. */
export async function changesOutside(
  { record, pathOf, touchedIn }: OpenDraft,
  contents: Contents,
): Promise<DraftOmission[]> {
  const { workspaceDir, folders } = record;
  const found: DraftOmission[] = [];
  async function visit(folder: string): Promise<void> {
    for (const { name, isCertain } of touchedIn(folder)) {
      const own = join(folder, name);
      if (!isCertain || name === ".git" || own === workspaceDir) continue;
      const [draft, real] = [await contents.look(pathOf(own)), await contents.look(own)];
      const path = relative(workspaceDir, own) + (isFolderState(draft ?? real) ? "/" : "");
      if (isFolderState(draft) && isFolderState(real)) await visit(own);
      else if (typeof draft === "string" || typeof real === "string" || !isSameState(draft, real))
        found.push({ path, why: "outside", reason: REASON });
    }
  }
  const top = findRepository(workspaceDir)?.top;
  if (top && top !== workspaceDir && folders.some((it) => isWithin(it, top))) await visit(top);
  return found;
}
