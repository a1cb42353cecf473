import { ToolError } from "@yantra/core";
import { peek } from "@yantra/workspace";
import { ownPath } from "@yantra/workspace/internal";

/** Throws if the workspace's folder has gone since Yantra started. */
export function assertWorkspace(workspaceDir: string): void {
  if (peek(workspaceDir)?.isDirectory()) return;
  throw new ToolError(
    "failed",
    `The workspace ${JSON.stringify(ownPath(workspaceDir))} has been moved or deleted, so nothing was done. ` +
      "Ask the user to put it back, or to start Yantra again where it is now.",
  );
}
