import type { DraftApplyReport, DraftDiff, DraftPlan, DraftSelection } from "@yantra/client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileActions } from "../changes/plan.js";
import { Dialog } from "../parts/dialog.js";
import { counted } from "../parts/format.js";
import { Failure, Loading } from "../parts/notices.js";
import { useLive } from "../state/live.js";
import { addressOf } from "../state/route.js";
import { useAction, useRequest } from "../state/use-request.js";
import { Branches, Conflicts, LeftOut, Merged } from "./plan.js";

interface Props {
  readonly name: string;
  /** The whole diff, as the reader saw it. */
  readonly shown: DraftDiff;
  readonly selection: DraftSelection;
  /** That diff no longer holds. */
  onOutdated(): void;
  onClose(): void;
}

const OUTDATED =
  "Nothing was changed, since the draft or the workspace is no longer as it was shown. Close this, and read the changes again.";

/** Lists what the chosen changes would do, and then applies those very changes. */
export function Apply({ name, shown, selection, onOutdated, onClose }: Props): JSX.Element {
  const { drafts } = useLive().operator;
  const [report, setReport] = useState<DraftApplyReport>();
  const action = useAction();

  async function prepare(): Promise<DraftDiff> {
    const { paths, ...rest } = selection;
    // A part has a fingerprint of its own. It is of what was shown only if the whole is unchanged afterwards.
    const part = paths && (await drafts.diff(name, selection));
    const whole = await drafts.diff(name, rest);
    if (whole.fingerprint === shown.fingerprint) return part ?? whole;
    onOutdated();
    throw new Error(OUTDATED);
  }
  const { value: plan, error, isLoading } = useRequest("plan", prepare);

  async function carryOut(): Promise<void> {
    const options = { ...selection, fingerprint: plan?.fingerprint };
    setReport(await drafts.apply(name, options).finally(onOutdated));
  }

  if (report)
    return (
      <Dialog title="Applied" closeLabel="Close" onClose={onClose}>
        <Outcome plan={report} files={report.files} isDone />
        {report.id && (
          <p>
            To take it back,{" "}
            <a href={addressOf({ view: "timeline", call: report.id })}>open it in the timeline</a>.
          </p>
        )}
      </Dialog>
    );

  const isReady = plan?.conflicts.length === 0 && !action.error;
  const files = (plan?.files ?? []).flatMap(
    ({ path, action, from = path }): DraftApplyReport["files"] =>
      action === "rename"
        ? [
            { path: from, action: "delete" },
            { path, action: "create" },
          ]
        : [{ path, action }],
  );
  return (
    <Dialog
      title="Apply to the workspace?"
      closeLabel={error || action.error ? "Close" : undefined}
      onClose={onClose}
      actions={
        <button
          type="button"
          class="primary"
          disabled={!isReady || action.isBusy}
          onClick={() => action.run(carryOut)}
        >
          Apply{isReady && files.length > 0 ? ` ${counted(files.length, "file")}` : ""}
        </button>
      }
    >
      <Failure error={error ?? action.error} />
      {isLoading && <Loading what="Checking what would change" />}
      {plan && <Conflicts conflicts={plan.conflicts} />}
      {plan && isReady && <Outcome plan={plan} files={files} />}
    </Dialog>
  );
}

function Outcome(props: {
  plan: DraftPlan;
  files: DraftApplyReport["files"];
  isDone?: boolean;
}): JSX.Element {
  const { plan, files, isDone } = props;
  return (
    <>
      <FileActions files={files} isDone={isDone} />
      <Merged merged={plan.merged} />
      <Branches branches={plan.branches} />
      <LeftOut leftOut={plan.leftOut} />
    </>
  );
}
