import type { RuntimeOptions } from "@yantra/runtime";
import type { GlobalOptions } from "./global-options.js";
import { createProgressBar } from "./progress-bar.js";

/** What `--draft` adds to a runtime's options. A copy shows its progress on stderr. */
export function draftOptions({
  draft,
}: GlobalOptions): Pick<RuntimeOptions, "draft" | "onDraftProgress"> {
  const bar = createProgressBar("Copying the workspace");
  return {
    draft,
    onDraftProgress(done, total): void {
      bar.show(done, total);
      if (done >= total) bar.end();
    },
  };
}
