import type { CallEntry, NestedCall } from "@yantra/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { AddressField } from "../parts/address-field.js";
import { addressWith, go, route } from "../state/route.js";
import { filterOf, OUTCOME_CHOICES } from "./call-filter.js";
import { SessionMenu } from "./session-list.js";
import type { Session } from "./use-sessions.js";

const MAX_SUGGESTIONS = 200;

export function Filters(props: {
  rows: readonly NestedCall<CallEntry>[];
  sessions: readonly Session[];
}): JSX.Element {
  const { tool, outcome = "", changed = false } = filterOf(route.value);
  const inUse = [tool, outcome, changed].filter(Boolean).length;
  const [isOpen, setOpen] = useState(false);
  // The tools that have been seen stay on offer once a filter has hidden their calls.
  const tools = useMemo(() => new Set<string>(), []);
  for (const { call } of props.rows) if (tools.size < MAX_SUGGESTIONS) tools.add(call.tool);
  return (
    <search class="toolbar">
      <AddressField name="search" label="Search" />
      <SessionMenu sessions={props.sessions} />
      <button
        type="button"
        class="filters-toggle"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        Filters {inUse > 0 && <span class="badge busy">{inUse}</span>}
      </button>
      <div class="filters">
        <AddressField name="tool" label="Any tool" list="tools" />
        <datalist id="tools">
          {[...tools].sort().map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <select
          aria-label="Outcome"
          value={outcome}
          onChange={(event) => go(addressWith({ outcome: event.currentTarget.value }))}
        >
          <option value="">Any outcome</option>
          {Object.entries(OUTCOME_CHOICES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <button
          type="button"
          aria-pressed={changed}
          onClick={() => go(addressWith({ changed: changed ? undefined : "yes" }))}
        >
          Changes only
        </button>
      </div>
    </search>
  );
}
