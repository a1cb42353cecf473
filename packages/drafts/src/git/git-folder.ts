// What a draft has touched in the own folder of a repository that the workspace has too.
import { basename, dirname, join, relative } from "node:path";
import type { DraftOmission } from "@yantra/core";
import { rolesIn } from "@yantra/sandbox/internal";
import { linkTarget, type OpenDraft, readRegularFile } from "@yantra/workspace/internal";
import { entriesOf } from "../plan/side.js";

const MAX_COMPARED_BYTES = 4 * 1024 * 1024;

export function isTouched({ touchedIn }: OpenDraft, store: string, path: string): boolean {
  const own = join(store, path);
  return touchedIn(dirname(own)).some(({ name }) => name === basename(own));
}

const contentOf = (path: string): string | undefined =>
  linkTarget(path) ?? readRegularFile(path, MAX_COMPARED_BYTES)?.toString("latin1");

/** The config and the hooks that differ in the draft. */
export function changedControls(open: OpenDraft, store: string): DraftOmission[] {
  return [store, join(store, "hooks")].flatMap((folder) => {
    const isHooks = folder !== store;
    const context = { isInGitDir: isHooks, protectedNames: [] };
    const roles = rolesIn(folder, entriesOf(folder), context);
    return open
      .touchedIn(folder)
      .filter(({ name, isCertain }) => isCertain && roles.isGitControl({ name, type: "file" }))
      .map(({ name }) => join(folder, name))
      .filter((own) => contentOf(open.pathOf(own)) !== contentOf(own))
      .map((own): DraftOmission => {
        const path = relative(open.record.workspaceDir, own);
        return isHooks
          ? { path, why: "refused", reason: "it is a hook, which git would run" }
          : { path, why: "repository", reason: "a repository's settings are never applied" };
      });
  });
}
