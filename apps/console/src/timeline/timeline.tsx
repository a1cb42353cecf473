import { type CallFilter, nestCalls, passesFilter } from "@yantra/core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { counted } from "../parts/format.js";
import { Empty, Failure, Loading } from "../parts/notices.js";
import { visibleLine } from "../parts/visible.js";
import { useLive } from "../state/live.js";
import { addressOf, addressWith, route } from "../state/route.js";
import { CallDetail } from "./call-detail.js";
import { filterOf } from "./call-filter.js";
import { CallList } from "./call-list.js";
import { Filters } from "./filters.js";
import { createLogWindow } from "./log-window.js";
import { SessionDetail } from "./session-detail.js";
import { SessionList } from "./session-list.js";
import { type Session, useSessions } from "./use-sessions.js";

export function Timeline({ hasJournal }: { hasJournal: boolean }): JSX.Element {
  const live = useLive();
  const sessions = useSessions();
  const { session: sessionId, call: callId, show } = route.value;
  const filter = filterOf(route.value);
  const filterKey = JSON.stringify(filter);
  const log = useMemo(() => createLogWindow(live.operator, filter), [filterKey]);
  useLayoutEffect(() => live.onLogged(log.add), [log]);
  useLayoutEffect(() => live.epoch.subscribe(log.refresh), [log]);

  const { entries, error } = log.state.value;
  const running = live.running.value;
  const rows = useMemo(
    () =>
      // A call that has just ended may be in both lists.
      nestCalls([...running.filter((call) => passesFilter(call, filter)), ...(entries ?? [])]),
    [running, entries, log],
  );
  const session = sessions.find(({ id }) => id === sessionId);
  const listed = rows.find(({ call }) => call.id === callId)?.call;

  return (
    <main class="timeline">
      <SessionList sessions={sessions} />
      <section class="log" aria-label="Timeline">
        <Filters rows={rows} sessions={sessions} />
        {session && <SessionBar session={session} />}
        {!hasJournal && (
          <p class="notice">
            The journal is off, so calls show only while they run, and nothing can be undone. Set{" "}
            <code>journal.enabled = true</code> to keep them.
          </p>
        )}
        {live.connection.value.state === "live" && <Failure error={error} retry={log.reload} />}
        {rows.length > 0 && <CallList key={filterKey} rows={rows} log={log} />}
        {rows.length === 0 && entries && <NoCalls filter={filter} />}
        {!entries && !error && <Loading what="Loading calls" />}
      </section>
      {callId && <CallDetail key={callId} id={callId} listed={listed} />}
      {!callId && sessionId && show === "changes" && (
        <SessionDetail key={sessionId} id={sessionId} changing={session?.changing} />
      )}
    </main>
  );
}

function SessionBar({ session }: { session: Session }): JSX.Element {
  const { id, calls, running, errors, changing } = session;
  return (
    <div class="session-bar">
      <p>
        <b>{visibleLine(id)}</b>
        <small>
          {counted(calls + running, "call")} · {counted(errors, "problem")} · {changing} with
          changes
        </small>
      </p>
      <a class="button" href={addressWith({ call: undefined, show: "changes" })}>
        View changes
      </a>
    </div>
  );
}

function NoCalls({ filter }: { filter: CallFilter }): JSX.Element {
  if (Object.values(filter).some(Boolean))
    return (
      <Empty title="No calls match">
        <a class="button" href={addressOf({ view: "timeline" })}>
          Clear the filters
        </a>
      </Empty>
    );
  return (
    <Empty title="No calls yet">
      <p>
        Calls appear here as they happen, from every Yantra process in this workspace. To try it:
      </p>
      <pre>yantra call shell_exec command="ls"</pre>
    </Empty>
  );
}
