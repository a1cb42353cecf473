import type { CallEntry } from "@yantra/client";
import type { JSX } from "preact";
import { duration, wholeSeconds } from "../parts/format.js";
import { visibleLine } from "../parts/visible.js";
import { useNow } from "../state/use-now.js";

/** How long a call took, or has been running. */
export function Took({ call }: { call: CallEntry }): JSX.Element {
  return call.outcome === "running" ? (
    <Since time={call.time} />
  ) : (
    <span>{duration(call.durationMs)}</span>
  );
}

function Since({ time }: { time: string }): JSX.Element {
  return <span>{wholeSeconds(useNow() - Date.parse(time))}</span>;
}

/** Where a call works, and what somebody who means to undo it should know. */
export function Marks({ call }: { call: CallEntry }): JSX.Element {
  return (
    <>
      {call.draft && <span class="badge busy">in draft {visibleLine(call.draft)}</span>}
      {call.isUndone && <span class="badge">undone</span>}
      {call.hasLoss && <span class="badge warn">not covered</span>}
      {call.isBackground && <span class="badge">possibly yours</span>}
      {call.overlaps && <span class="badge">overlapped</span>}
      {call.changedRepositories && <span class="badge">git</span>}
    </>
  );
}
