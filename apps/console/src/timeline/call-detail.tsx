import type { CallEntry } from "@yantra/client";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Changes } from "../changes/changes.js";
import { ReversalButton } from "../changes/reversal.js";
import { fullTime } from "../parts/format.js";
import { Icon } from "../parts/icon.js";
import { Failure, Loading, NotCovered } from "../parts/notices.js";
import { visible, visibleLine } from "../parts/visible.js";
import { useLive } from "../state/live.js";
import { addressOf, addressWith } from "../state/route.js";
import { useRequest } from "../state/use-request.js";
import { Marks, Took } from "./call-facts.js";
import { CallOutput } from "./call-output.js";
import { statusOf } from "./describe.js";
import { DetailPane } from "./detail-pane.js";
import { StopButton } from "./stop-button.js";

const VERDICTS = { allow: "Allowed", ask: "Needs approval", deny: "Denied" } as const;

/** `listed` is the timeline's copy of the call, which is shown until the server's has come. */
export function CallDetail({ id, listed }: { id: string; listed?: CallEntry }): JSX.Element {
  const { operator, running, epoch } = useLive();
  const underWay = running.value.find((it) => it.id === id);
  const fetched = useRequest(`${id} ${Boolean(underWay)}`, () => operator.call(id), epoch.value);
  const call = underWay ?? fetched.value ?? listed;
  const lastDraft = useRef<string>(undefined);
  lastDraft.current = call?.draft ?? lastDraft.current;
  const draft = lastDraft.current;
  if (!call)
    return (
      <DetailPane label="Call" heading="Call">
        {draft ? (
          <p class="notice">
            This call has ended. It worked in the draft{" "}
            <a href={addressOf({ view: "drafts", draft })}>{visibleLine(draft)}</a>, and is logged
            there: <code>yantra log --draft {visibleLine(draft)}</code>
          </p>
        ) : (
          <>
            {fetched.isLoading && <Loading what="Loading the call" />}
            <Failure error={fetched.error} retry={fetched.reload} />
          </>
        )}
        <CallOutput id={id} isRunning={false} />
      </DetailPane>
    );

  const { icon, tone } = statusOf(call);
  const isRunning = call.outcome === "running";
  const hasChanges = !isRunning && (call.changed.length > 0 || Boolean(call.changedRepositories));
  const target = { id: call.id };
  return (
    <DetailPane
      label="Call"
      heading={
        <>
          <Icon name={icon} tone={tone} /> <bdi>{visibleLine(call.tool)}</bdi>
        </>
      }
      actions={
        <>
          {isRunning && <StopButton id={call.id} />}
          {hasChanges && (
            <ReversalButton kind={call.isUndone ? "redo" : "undo"} target={target} call={call} />
          )}
        </>
      }
    >
      <Facts call={call} />
      <Input input={call.input} isFolded={hasChanges} />
      <CallOutput id={call.id} isRunning={isRunning} />
      {call.tool === "exec" && !call.isBackground && (
        <p class="notice">
          A program's changes are logged in steps.{" "}
          <a href={addressOf({ view: "timeline", session: call.sessionId, show: "changes" })}>
            View them together
          </a>
        </p>
      )}
      {hasChanges ? <Changes target={target} /> : <NotCovered phrases={call.notCovered} />}
    </DetailPane>
  );
}

function Facts({ call }: { call: CallEntry }): JSX.Element {
  const { label, tone } = statusOf(call);
  const { id, sessionId, verdict, rule, parentId, overlaps } = call;
  const linkTo = (other: string): JSX.Element => (
    <a key={other} href={addressWith({ call: other })}>
      <code>{visibleLine(other)}</code>
    </a>
  );
  const facts: Record<string, JSX.Element | JSX.Element[] | string | undefined | null> = {
    Outcome: (
      <>
        <span class={tone}>{label}</span> <Took call={call} /> <Marks call={call} />
      </>
    ),
    Verdict: verdict && (
      <>
        {verdict === "ask" && call.outcome === "ok" ? "Approved" : VERDICTS[verdict]}
        {rule && <code class="quiet">{visibleLine(rule)}</code>}
      </>
    ),
    Started: fullTime(call.time),
    Session: (
      <a href={addressOf({ view: "timeline", session: sessionId })}>{visibleLine(sessionId)}</a>
    ),
    "Called by": parentId && linkTo(parentId),
    "Ran beside": overlaps?.map(linkTo),
    Id: <code>{visibleLine(id)}</code>,
  };
  return (
    <dl class="facts in-columns">
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** `isFolded` puts long values away, where the diff below says the same better. */
function Input({ input, isFolded }: { input: unknown; isFolded: boolean }): JSX.Element | null {
  const members: [string, unknown][] =
    typeof input === "object" && !Array.isArray(input)
      ? Object.entries(input ?? {})
      : [["input", input]];
  const texts = members.map(([name, value]): [string, string] => [
    visibleLine(name),
    visible(typeof value === "string" ? value : (JSON.stringify(value, undefined, 2) ?? "")),
  ]);
  if (texts.length === 0) return null;
  return (
    <section aria-label="Input">
      <h3>Input</h3>
      <dl class="facts">
        {texts.filter(isShort).map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <pre class="exact">{text}</pre>
            </dd>
          </div>
        ))}
      </dl>
      {texts
        .filter((it) => !isShort(it))
        .map(([name, text]) => (
          <details key={name} class="member" open={!isFolded || name === "command"}>
            <summary>{name}</summary>
            <pre class="exact">{text}</pre>
          </details>
        ))}
    </section>
  );
}

const isShort = ([name, text]: [string, string]): boolean =>
  name.length <= 10 && text.length <= 200 && !text.includes("\n");
