// Nobody can tell who wrote a file. So while a process runs beside the user, its time is cut into spans, and
// whatever changes in one becomes an entry, which may hold the user's work too.
import { newCallId } from "@yantra/core/internal";
import type { CallFacts } from "../store/format.js";
import { endOfLog } from "../store/log-reader.js";
import { readPending } from "../store/pending.js";
import { type RunningRecord, readRunning } from "../store/running.js";
import { noCover, type Report } from "./caveats.js";
import type { Start, Watched } from "./commands.js";
import { entryOf } from "./entry.js";
import type { Parts } from "./watch.js";

/** The time from one look to the next. It lasts until the entry that it becomes. */
export interface Span {
  readonly call: CallFacts;
  readonly watched: Watched & { readonly record: RunningRecord };
  readonly start: Start;
}

export interface Subject extends Pick<Watched, "denies" | "mayCommit" | "isConfined" | "isOthers"> {
  readonly call: Pick<CallFacts, "sessionId" | "tool" | "input" | "verdict" | "rule">;
}

/** It starts at the very snapshot at which the one before ends, so that no change falls between the two. */
export async function openSpan(
  { context, running, commands }: Parts,
  { call: facts, ...subject }: Subject,
  before: Span | undefined,
): Promise<Span> {
  const call = {
    ...facts,
    id: newCallId(),
    parentId: undefined,
    time: new Date().toISOString(),
    isBackground: true,
  };
  const position = endOfLog(context.folder);
  const record = running.begin(call, position);
  // The entry of the one before is written after this position, and is no news.
  const children = new Set(before && [before.call.id]);
  const watched = { ...subject, id: call.id, children, position, record, isBackground: true };
  try {
    return { call, watched, start: await commands.begin(watched, before?.start) };
  } catch (error) {
    record.remove();
    throw error;
  }
}

/** It is logged if there is anything to take back. `isShared` says that another session's process ran too. */
export async function closeSpan(
  { context, commands, complain }: Parts,
  { call, watched, start }: Span,
  next: Span | undefined,
  isShared: boolean,
): Promise<Report & { readonly isLogged: boolean }> {
  try {
    const found: Report = await commands
      .end(watched, start, next?.start)
      .catch((error) => noCover(complain(error)));
    if (!found.changes?.length && !found.repositories?.length && !found.destroyed)
      return { ...found, isLogged: false };
    const inDoubt = isShared ? found.changes?.map(({ path }) => path) : found.inDoubt;
    const durationMs = Date.now() - Date.parse(call.time);
    context.log.append(entryOf(call, { outcome: "ok", durationMs }, { ...found, inDoubt }));
    return { ...found, isLogged: true };
  } finally {
    watched.record.remove();
  }
}

/** The calls and spans of any process that are under way, beside this span. */
export function callsBeside({ context }: Parts, span: Span): CallFacts[] {
  return readRunning(context.folder, span.call.id).flatMap((it) => (it.isAlive() ? it.call : []));
}

/** Whether a change could be the work of an undo or a call that is under way, and will log it itself. */
export function isBusy(
  parts: Parts,
  span: Span,
  logsItself: (call: CallFacts) => boolean,
): boolean {
  return (
    callsBeside(parts, span).some(logsItself) || readPending(parts.context.folder) !== undefined
  );
}
