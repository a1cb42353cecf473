import { type CallEntry, type ReversalReport, ServerError } from "@yantra/client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog.js";
import { counted } from "../parts/format.js";
import { Icon } from "../parts/icon.js";
import { Failure, Loading } from "../parts/notices.js";
import { Option } from "../parts/option.js";
import { useLive } from "../state/live.js";
import { useAction, useRequest } from "../state/use-request.js";
import type { Target } from "./changes.js";
import { Plan, Refusal } from "./plan.js";

type Kind = "undo" | "redo";

interface Props {
  readonly kind: Kind;
  readonly target: Target;
  /** The target's entry, where the target is one call. */
  readonly call?: CallEntry;
}

const WORDS = { undo: ["Undo", "Undone"], redo: ["Redo", "Redone"] } as const;
/** The refusals that `force` overrides. */
const FORCIBLE = ["conflict", "head_moved", "not_covered"];

export function ReversalButton(props: Props): JSX.Element {
  // The button turns from Undo to Redo while the dialog still tells of the undo.
  const [opened, setOpened] = useState<Kind>();
  return (
    <>
      <button type="button" onClick={() => setOpened(props.kind)}>
        <Icon name={props.kind} /> {WORDS[props.kind][0]}…
      </button>
      {opened && <Reversal {...props} kind={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

/** Shows a dry run, and then carries out that very plan. */
function Reversal({ kind, target, call, onClose }: Props & { onClose(): void }): JSX.Element {
  const { operator } = useLive();
  const [git, setGit] = useState(kind === "undo" && call?.changed.length === 0);
  const [force, setForce] = useState(false);
  const [report, setReport] = useState<ReversalReport>();
  const options = { ...target, git, force };
  const plan = useRequest(JSON.stringify(options), () =>
    operator[kind]({ ...options, dryRun: true }),
  );
  const action = useAction();
  const [verb, done] = WORDS[kind];

  if (report)
    return (
      <Dialog title={done} closeLabel="Close" onClose={onClose}>
        <Plan report={report} isDone />
      </Dialog>
    );

  const shown = plan.error || plan.isLoading ? undefined : plan.value;
  async function carryOut(): Promise<void> {
    try {
      setReport(await operator[kind]({ ...options, fingerprint: shown?.fingerprint }));
    } catch (error) {
      plan.reload();
      throw error;
    }
  }

  const refusal =
    plan.error instanceof ServerError && plan.error.status >= 400 ? plan.error : undefined;
  const mayForce = force || FORCIBLE.includes(refusal?.code ?? "");
  const mayGit =
    kind === "undo" && (!call || call.changedRepositories || refusal?.code === "head_moved");
  return (
    <Dialog
      title={`${verb} this ${call ? "call" : "session"}?`}
      onClose={onClose}
      actions={
        <button
          type="button"
          class={force ? "danger" : "primary"}
          disabled={!shown || action.isBusy}
          onClick={() => action.run(carryOut)}
        >
          {verb}
          {shown?.files.length ? ` ${counted(shown.files.length, "file")}` : ""}
        </button>
      }
    >
      {!refusal && <Failure error={action.error} />}
      {plan.isLoading && <Loading what="Checking what would change" />}
      {shown && <Plan report={shown} />}
      {refusal ? <Refusal error={refusal} /> : <Failure error={plan.error} retry={plan.reload} />}
      {mayGit && (
        <Option isOn={git} set={setGit} flag="--git">
          Also take back commits, branches and staging
        </Option>
      )}
      {mayForce && (
        <Option isOn={force} set={setForce} flag="--force">
          Go ahead anyway, keeping a copy of what is overwritten
        </Option>
      )}
    </Dialog>
  );
}
