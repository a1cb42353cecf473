import { realpathSync } from "node:fs";
import { draftsDir, type Settings } from "@yantra/config";
import type { Finding } from "@yantra/core";
import { whyNoOverlay } from "@yantra/workspace";

const COPY = "A new draft is a full copy of the workspace";

/** Which kind a new draft would be. Nothing else needs drafts, so to have none is only a warning. */
export async function probeDrafts(
  workspace: string,
  { drafts }: Settings,
): Promise<Omit<Finding, "name">> {
  try {
    const why = await whyNoOverlay(realpathSync.native(workspace), draftsDir(workspace));
    const detail =
      drafts.kind === "copy"
        ? `${COPY}, by drafts.kind`
        : why
          ? `${COPY}, since ${why}`
          : "A new draft is an overlay, which stores only what changes";
    return { status: "ok", detail };
  } catch (error) {
    return { status: "warning", detail: (error as Error).message };
  }
}
