import type { CallEntry } from "@yantra/client";
import { stripEscapes } from "@yantra/text";
import type { JSX } from "preact";
import { counted, shortTime } from "../parts/format.js";
import { Icon } from "../parts/icon.js";
import { visibleLine } from "../parts/visible.js";
import { useLive } from "../state/live.js";
import { addressWith, route } from "../state/route.js";
import { Marks, Took } from "./call-facts.js";
import { headlineOf, statusOf } from "./describe.js";
import { StopButton } from "./stop-button.js";

const MAX_INDENT = 4;

interface Props {
  readonly call: CallEntry;
  readonly depth: number;
  /** The one row that the Tab key stops at. */
  readonly isTabStop: boolean;
}

export function CallRow({ call, depth, isTabStop }: Props): JSX.Element {
  const { id, tool, outcome, sessionId, changed, parentId } = call;
  const { label, icon, tone } = statusOf(call);
  const { call: selected, session } = route.value;
  return (
    <>
      <a
        class={call.isUndone ? "call undone" : "call"}
        href={addressWith({ call: id, show: undefined })}
        aria-current={id === selected}
        tabIndex={isTabStop ? 0 : -1}
        style={{ "--depth": Math.min(Math.max(depth - 1, 0), MAX_INDENT) }}
      >
        {parentId && (
          <span class="call-child" role="img" aria-label="Made by another call">
            <Icon name="child" tone="quiet" />
          </span>
        )}
        <span class="call-status" role="img" aria-label={label}>
          <Icon name={icon} tone={tone} />
        </span>
        <span class="call-text">
          <span class="call-title">
            <b>{visibleLine(tool)}</b> <code class="exact">{headlineOf(call)}</code>
          </span>
          <span class="call-meta">
            <time dateTime={call.time}>{shortTime(call.time)}</time>
            {!session && <bdi class="call-session">{visibleLine(sessionId)}</bdi>}
            <Took call={call} />
            {tone !== "good" && tone !== "busy" && <span class={tone}>{label}</span>}
            {outcome === "ok" && call.verdict === "ask" && <span>Approved</span>}
            {changed.length > 0 && (
              <span class="badge busy">{counted(changed.length, "file")}</span>
            )}
            <Marks call={call} />
            {outcome === "running" && <LastLine id={id} />}
          </span>
        </span>
      </a>
      {outcome === "running" && <StopButton id={id} />}
    </>
  );
}

function LastLine({ id }: { id: string }): JSX.Element {
  const end = useLive().outputs.of(id)?.slice(-300).trimEnd() ?? "";
  return (
    <code class="call-last">{visibleLine(stripEscapes(end.slice(end.lastIndexOf("\n") + 1)))}</code>
  );
}
