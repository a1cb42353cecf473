// What works in the workspace, and not in a draft that is an overlay.
import { viewAt } from "@yantra/workspace/internal";

/** The kernel copies a file before its first change, and cannot give the copy such an owner. */
export const FOREIGN_OWNER =
  'a draft that is an overlay cannot change a file or folder of another user or group. Ask the user for a new draft, with drafts.kind = "copy"';

const LIMITS: readonly (readonly [RegExp, string])[] = [
  [
    /cross-device link|EXDEV/i,
    "in a draft, a folder that the workspace has too cannot be renamed in one step. Use mv, which copies it.",
  ],
  [/too large for defined data type|EOVERFLOW/i, `${FOREIGN_OWNER}.`],
];

/** For the output of a command that failed. */
export function explainInOverlay(workspaceDir: string, output: string): string | undefined {
  return viewAt(workspaceDir)?.overlay && LIMITS.find(([pattern]) => pattern.test(output))?.[1];
}
