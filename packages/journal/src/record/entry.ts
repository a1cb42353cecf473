import { netChanges } from "@yantra/workspace/internal";
import type { CallFacts, Findings, StoredEntry } from "../store/format.js";
import { type Report, worstOf } from "./caveats.js";

/** What is empty is left out. */
export function entryOf(
  call: CallFacts,
  { outcome, exitCode, durationMs }: Pick<StoredEntry, "outcome" | "exitCode" | "durationMs">,
  found?: Findings,
): StoredEntry {
  const { id, parentId, time, sessionId, tool, input, verdict, rule, isBackground } = call;
  const entry = {
    id,
    parentId,
    time,
    sessionId,
    tool,
    input,
    verdict,
    rule,
    isBackground,
    outcome,
    exitCode,
    durationMs,
  };
  if (!found) return entry;
  const {
    changes,
    repositories,
    isCommand,
    head,
    notCovered,
    destroyed,
    ignored,
    overlaps,
    inDoubt,
    hasChildren,
  } = found;
  const lists = Object.entries({
    changes,
    repositories,
    notCovered,
    ignored,
    overlaps,
    inDoubt,
  }).filter(([, list]) => list?.length);
  return { ...entry, isCommand, head, destroyed, hasChildren, ...Object.fromEntries(lists) };
}

/** What these come to, one after the other. */
export function combine(reports: readonly Report[]): Report {
  const union = (key: "notCovered" | "ignored" | "overlaps" | "inDoubt" | "notes"): string[] => [
    ...new Set(reports.flatMap((it) => it[key] ?? [])),
  ];
  const heads = reports.flatMap(({ head }) => head ?? []);
  return {
    changes: netChanges(reports.map(({ changes = [] }) => changes)),
    repositories: reports.flatMap(({ repositories = [] }) => repositories),
    isCommand: reports.some((it) => it.isCommand) || undefined,
    hasChildren: reports.some((it) => it.hasChildren) || undefined,
    head: heads[0] === undefined ? undefined : [heads[0], heads.at(-1) ?? ""],
    destroyed: worstOf(reports.map((it) => it.destroyed)),
    notCovered: union("notCovered"),
    ignored: union("ignored"),
    overlaps: union("overlaps"),
    inDoubt: union("inDoubt"),
    notes: union("notes"),
  };
}

/** Joins a command's own findings with what its call wrote itself, and what its children did. */
export function withCommand(command: Report, rest: Report): Report {
  const scanned = new Set(command.changes?.map(({ path }) => path));
  // The snapshots have seen all of that too, but for what lies in a folder that is not kept.
  const unseen = rest.changes?.filter(({ path }) => !scanned.has(path));
  const isCovered = command.changes !== undefined;
  return combine([
    { ...rest, changes: unseen, ...(isCovered && { repositories: [], head: undefined }) },
    command,
  ]);
}
