import {
  type CallObserver,
  type Effect,
  newCallId,
  type ObservedCall,
  type ToolResult,
} from "@yantra/core";
import type { StoredEntry } from "../store/format.js";
import type { LogWriter } from "../store/log-writer.js";
import { createMasker } from "./mask.js";
import type { Findings, Tracker, TrackerSetting, Watch } from "./tracker.js";

interface Running {
  time: number;
  started: number;
  watch: Watch | undefined;
}

export interface Recorder {
  readonly observer: CallObserver;
  close(): Promise<void>;
}

const NOTHING: Findings = {};
const TIDY_EVERY_CALLS = 10_000;

/** Trouble with the journal is a warning. It never fails a call. */
export function createRecorder(
  log: LogWriter,
  secrets: readonly string[],
  setting: TrackerSetting,
): Recorder {
  const mask = createMasker(secrets);
  const running = new WeakMap<ObservedCall, Running>();
  /** Of the running calls that may make calls of their own, by their ids. */
  const parents = new Map<string, Watch>();
  // Reads need none of it, so it is loaded by the first call that may change something.
  let loaded: Promise<Tracker> | undefined;
  let count = 0;
  const tracker = (): Promise<Tracker> => {
    loaded ??= import("./tracker.js").then(({ createTracker }) => createTracker(setting));
    return loaded;
  };
  function complain({ message, code = "" }: NodeJS.ErrnoException): undefined {
    const advice = /^E(ACCES|PERM|ROFS|NOTDIR)$/.test(code)
      ? ". Until its folder can be written, nothing can be undone. Set XDG_STATE_HOME to a folder that you can write."
      : "";
    setting.warn(`The journal cannot record everything: ${message}${advice}`);
  }

  function record(
    call: ObservedCall,
    result: ToolResult,
    run: Running | undefined,
    durationMs: number,
    found: Findings,
  ): void {
    const notCovered = [
      ...(found.notCovered ?? []),
      ...(run ? call.effects.flatMap(beyondFiles) : []),
    ];
    try {
      const entry: StoredEntry = {
        id: call.callId ?? newCallId(),
        parentId: call.parentId,
        time: new Date(run?.time ?? Date.now()).toISOString(),
        sessionId: call.sessionId,
        tool: String(call.name).slice(0, 100),
        // What was meant for a denied file is as secret as the file.
        input: mask(
          call.decision?.rule === "paths.deny" && isWrite(call)
            ? { path: Object(call.input).path }
            : call.input,
        ),
        verdict: call.decision?.verdict ?? null,
        rule: call.decision?.rule ?? null,
        outcome: result.ok ? "ok" : result.error.code,
        durationMs,
        changes: found.changes?.length ? found.changes : undefined,
        isCommand: found.isCommand,
        head: found.head,
        notCovered: notCovered.length > 0 ? notCovered : undefined,
        hasChildren: found.hasChildren,
      };
      if (call.parentId) parents.get(call.parentId)?.adopt(entry.id, entry);
      if (found === NOTHING && !entry.notCovered) log.appendSoon(entry, complain);
      else log.append(entry);
    } catch (error) {
      complain(error as Error);
    }
  }
  const tidy = (): Promise<void> =>
    tracker()
      .then((it) => it.tidy())
      .catch(complain);

  const observer: CallObserver = {
    before(call, view): Promise<void> | undefined {
      const run: Running = { time: Date.now(), started: performance.now(), watch: undefined };
      running.set(call, run);
      const isParent = call.effects.some(callsTools);
      if (!isWrite(call) && !isParent && !call.effects.some(isForeground)) return undefined;
      const prepare = async ({ watch }: Tracker): Promise<void> => {
        const begun = watch(view);
        if (call.effects.some(isForeground)) await begun.beforeCommand();
        [run.watch, run.started] = [begun, performance.now()];
        if (isParent && call.callId && running.has(call)) parents.set(call.callId, begun);
      };
      return tracker().then(prepare).catch(complain);
    },
    beforeWrite: (call, write) => running.get(call)?.watch?.beforeWrite(write).catch(complain),
    async afterWrite(call, write): Promise<void> {
      try {
        running.get(call)?.watch?.afterWrite(write);
      } catch (error) {
        complain(error as Error);
      }
    },
    after(call, result): Promise<void> | undefined {
      const run = running.get(call);
      running.delete(call);
      if (call.callId) parents.delete(call.callId);
      const durationMs = run ? Math.round((performance.now() - run.started) * 10) / 10 : 0;
      if (!run?.watch) {
        record(call, result, run, durationMs, NOTHING);
        return ++count % TIDY_EVERY_CALLS === 0 ? tidy() : undefined;
      }
      return run.watch
        .finish()
        .catch(
          (error): Findings =>
            complain(error) ?? { notCovered: ["its changes, which could not be recorded"] },
        )
        .then((found) => record(call, result, run, durationMs, found))
        .then(tidy);
    },
  };
  return { observer, close: async () => loaded?.then((it) => it.close()).catch(complain) };
}

const isWrite = ({ effects }: ObservedCall): boolean =>
  effects.some(({ kind }) => kind === "write");
const isForeground = (effect: Effect): boolean => effect.kind === "exec" && !effect.background;

const callsTools = (effect: Effect): boolean =>
  effect.kind === "use" && effect.service === "tools" && effect.access === "write";

function beyondFiles(effect: Effect): string | [] {
  if (effect.kind === "exec" && effect.background) return "what a background process changed";
  if (effect.kind === "net" && !/^(GET|HEAD)$/i.test(effect.method))
    return `the effects of a ${effect.method} request over the network`;
  if (
    effect.kind === "use" &&
    effect.access === "write" &&
    !["processes", "tools"].includes(effect.service)
  )
    return `changes to the service ${effect.service}`;
  return [];
}
