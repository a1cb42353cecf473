import type { JSX } from "preact";
import { Failure, Loading, NotCovered } from "../parts/notices.js";
import { useLive } from "../state/live.js";
import { useRequest } from "../state/use-request.js";
import { ChangesHeading, FileDiffs } from "./file-diffs.js";

export type Target = { readonly id: string } | { readonly sessionId: string };

/** The diff of a call or a session, by file. It is fetched again when `version` changes. */
export function Changes({ target, version }: { target: Target; version?: unknown }): JSX.Element {
  const { operator } = useLive();
  const diff = useRequest(JSON.stringify(target), () => operator.diff(target), version);
  const files = diff.value?.files ?? [];
  return (
    <section aria-label="Changes">
      <ChangesHeading files={files} />
      {diff.isLoading && <Loading what="Comparing" />}
      <Failure error={diff.error} retry={diff.reload} />
      <NotCovered phrases={diff.value?.notCovered} />
      {diff.value && files.length === 0 && <p class="hint">No file was changed.</p>}
      <FileDiffs
        files={files}
        fetchWhole={({ path, isIgnored }) => operator.diff({ ...target, path, ignored: isIgnored })}
      />
    </section>
  );
}
