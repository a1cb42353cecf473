import type { DraftSummary } from "@yantra/client";
import type { JSX } from "preact";
import { Dialog } from "../parts/dialog.js";
import { Failure } from "../parts/notices.js";
import { visibleLine } from "../parts/visible.js";
import { useLive } from "../state/live.js";
import { addressOf, go } from "../state/route.js";
import { useAction } from "../state/use-request.js";
import { workOf } from "./describe.js";

interface Props {
  readonly draft: DraftSummary;
  onChange(): void;
  onClose(): void;
}

/** Unapplied work goes only once this has warned of it. */
export function Discard({ draft, onChange, onClose }: Props): JSX.Element {
  const { drafts } = useLive().operator;
  const action = useAction();
  const { name, isInUse, hasUnappliedWork: force } = draft;

  async function discard(): Promise<void> {
    await drafts.discard(name, { force }).finally(onChange);
    go(addressOf({ view: "drafts" }), "replace");
  }

  return (
    <Dialog
      title={`Discard ${visibleLine(name)}?`}
      onClose={onClose}
      actions={
        <button
          type="button"
          class="danger"
          disabled={isInUse || action.isBusy}
          onClick={() => action.run(discard)}
        >
          {force ? "Discard its work" : "Discard"}
        </button>
      }
    >
      <Failure error={action.error} />
      {isInUse && <p class="notice">A process is working in it. Stop that process first.</p>}
      {force ? (
        <p class="notice warn">
          <b>It has work that was never applied</b>
          {workOf(draft)}. A discard cannot be undone.
        </p>
      ) : (
        <p>It has no unapplied work. The draft and its journal are deleted for good.</p>
      )}
    </Dialog>
  );
}
