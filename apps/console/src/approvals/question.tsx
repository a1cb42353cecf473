import type { WaitingApproval } from "@yantra/client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { wholeSeconds } from "../parts/format.js";
import { Failure } from "../parts/notices.js";
import { visible, visibleLine } from "../parts/visible.js";
import { useLive } from "../state/live.js";
import { addressOf } from "../state/route.js";
import { useNow } from "../state/use-now.js";
import { useAction } from "../state/use-request.js";
import { Preview } from "./preview.js";
import { useSettled } from "./use-settled.js";

export function Question(props: { approval: WaitingApproval; onAnswer(): void }): JSX.Element {
  const { id, tool, sessionId, rule, reason, preview, isRepeatable, expiresAt } = props.approval;
  const { draft } = props.approval;
  const { operator, connection } = useLive();
  const [why, setWhy] = useState("");
  const action = useAction();
  const isLive = connection.value.state === "live";
  // The buttons move when the notice of a lost connection goes.
  const isReady = useSettled(isLive) && isLive && !action.isBusy;

  function send(answer: "once" | "session" | "no"): void {
    if (!isReady) return;
    props.onAnswer();
    const given = (answer === "no" && why.trim()) || undefined;
    action.run(() => operator.answer(id, { answer, reason: given }));
  }

  function deny(event: Event): void {
    event.preventDefault();
    send("no");
  }

  return (
    <div class="question">
      <p class="question-about">
        <b>{visibleLine(tool)}</b>
        <a href={addressOf({ view: "timeline", session: sessionId })}>{visibleLine(sessionId)}</a>
        {draft && <a href={addressOf({ view: "drafts", draft })}>in draft {visibleLine(draft)}</a>}
        <span class="question-reason" title={visibleLine(rule)}>
          {visible(reason)}
        </span>
      </p>
      <Preview text={preview} />
      <div class="question-answers">
        <button type="button" class="primary" aria-disabled={!isReady} onClick={() => send("once")}>
          Allow once
        </button>
        {isRepeatable && (
          <button
            type="button"
            title="Also allows this tool the same command, paths or site for the rest of the session"
            aria-disabled={!isReady}
            onClick={() => send("session")}
          >
            Allow for this session
          </button>
        )}
        <form onSubmit={deny}>
          <input
            aria-label="Reason for denying"
            placeholder="Tell the model why (optional)"
            maxLength={1000}
            value={why}
            onInput={(event) => setWhy(event.currentTarget.value)}
          />
          <button type="submit" class="stop" aria-disabled={!isReady}>
            Deny
          </button>
        </form>
        {expiresAt && <Countdown until={expiresAt} />}
      </div>
      <Failure error={action.error} />
    </div>
  );
}

function Countdown({ until }: { until: string }): JSX.Element {
  return <small class="countdown">Denied in {wholeSeconds(Date.parse(until) - useNow())}</small>;
}
