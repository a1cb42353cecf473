import type { JSX } from "preact";
import { Changes } from "../changes/changes.js";
import { ReversalButton } from "../changes/reversal.js";
import { visibleLine } from "../parts/visible.js";
import { DetailPane } from "./detail-pane.js";

/** `changing` counts the session's calls that changed files, so the diff follows them. */
export function SessionDetail({ id, changing }: { id: string; changing?: number }): JSX.Element {
  const target = { sessionId: id };
  return (
    <DetailPane
      label="Session"
      heading={<bdi>{visibleLine(id)}</bdi>}
      actions={
        <>
          <ReversalButton kind="undo" target={target} />
          <ReversalButton kind="redo" target={target} />
        </>
      }
    >
      <p class="hint">
        All that this session's calls changed, including calls that were undone since.
      </p>
      <Changes target={target} version={changing} />
    </DetailPane>
  );
}
