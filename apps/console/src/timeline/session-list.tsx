import type { JSX } from "preact";
import { counted, shortTime } from "../parts/format.js";
import { Icon } from "../parts/icon.js";
import { Paged } from "../parts/paged.js";
import { visibleLine } from "../parts/visible.js";
import { addressWith, go, route } from "../state/route.js";
import type { Session } from "./use-sessions.js";

const MAX_OPTIONS = 200;

const addressOfSession = (session: string | undefined): string =>
  addressWith({ session, call: undefined, show: undefined });

export function SessionList({ sessions }: { sessions: readonly Session[] }): JSX.Element {
  const chosen = route.value.session;
  const total = sessions.reduce((sum, { calls, running }) => sum + calls + running, 0);
  return (
    <nav class="sessions" aria-label="Sessions">
      <a href={addressOfSession(undefined)} aria-current={!chosen}>
        <b>All sessions</b>
        <small>{counted(total, "call")}</small>
      </a>
      <Paged items={sessions} step={50}>
        {(shown) =>
          shown.map(({ id, calls, running, lastTime }) => (
            <a
              key={id}
              href={addressOfSession(id)}
              aria-current={id === chosen}
              title={visibleLine(id)}
            >
              <b>{visibleLine(id)}</b>
              {running > 0 && (
                <span role="img" aria-label={`${running} running`}>
                  <Icon name="spinner" tone="busy" />
                </span>
              )}
              <small>
                {counted(calls + running, "call")} · {shortTime(lastTime)}
              </small>
            </a>
          ))
        }
      </Paged>
    </nav>
  );
}

/** The same choice, where there is no room for the list. */
export function SessionMenu({ sessions }: { sessions: readonly Session[] }): JSX.Element {
  const chosen = route.value.session;
  const ids = new Set(sessions.slice(0, MAX_OPTIONS).map(({ id }) => id));
  if (chosen) ids.add(chosen);
  return (
    <select
      class="session-menu"
      aria-label="Session"
      value={chosen ?? ""}
      onChange={(event) => go(addressOfSession(event.currentTarget.value))}
    >
      <option value="">All sessions</option>
      {[...ids].map((id) => (
        <option key={id} value={id}>
          {visibleLine(id)}
        </option>
      ))}
    </select>
  );
}
