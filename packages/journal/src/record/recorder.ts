import type { CallObserver, Effect, ObservedCall, ToolResult, WorkspaceView } from "@yantra/core";
import { newCallId } from "@yantra/core/internal";
import { mayUseGit } from "@yantra/workspace/internal";
import type { JournalContext } from "../context.js";
import type { Journal, ProgramRecord } from "../journal.js";
import { type CallFacts, PROGRAM } from "../store/format.js";
import { hasUnfinished } from "../store/unfinished.js";
import { type Report, reasonFor } from "./caveats.js";
import { combine, entryOf } from "./entry.js";
import { createMasker, keptInput } from "./mask.js";
import type { Tracker } from "./tracker.js";
import type { Watch } from "./watch.js";

/** A call that has been permitted. */
interface Run {
  readonly time: number;
  readonly started: number;
  readonly view: WorkspaceView;
  facts?: CallFacts;
  watch?: Watch;
  background?: { readonly report: Report; release(): void };
  report?: Promise<Report>;
}

export interface Recorder {
  readonly observer: CallObserver;
  prepare(view: Pick<WorkspaceView, "denies">): void;
  recordProgram: Journal["recordProgram"];
  /** Before the log is read: adds what killed and background processes have changed. */
  catchUp(): Promise<void>;
  close(): Promise<void>;
}

const TIDY_EVERY_CALLS = 10_000;
/** The session's first answers come first. */
const PREPARE_AFTER_MS = 100;

/** Trouble with the journal is a warning. It never fails a call. */
export function createRecorder(context: JournalContext, secrets: readonly string[]): Recorder {
  const { folder, log, warn } = context;
  const mask = createMasker(secrets);
  const runs = new WeakMap<ObservedCall, Run>();
  /** Of the running calls that may make calls of their own, by their ids. */
  const parents = new Map<string, Watch>();
  let loaded: Promise<Tracker> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let [count, hasCaughtUp] = [0, false];
  const tracker = (): Promise<Tracker> => {
    loaded ??= import("./tracker.js").then(({ createTracker }) => createTracker(context));
    return loaded;
  };
  const complain = (error: unknown): void =>
    warn(`The journal cannot record everything, since ${reasonFor(error, folder)}.`);
  const tidy = async (): Promise<void> => (await tracker()).tidy();
  async function catchUp(): Promise<void> {
    if (loaded || hasUnfinished(folder)) await (await tracker()).catchUp();
  }

  const factsOf = (call: ObservedCall, time: number): CallFacts => ({
    id: call.callId ?? newCallId(),
    parentId: call.parentId,
    time: new Date(time).toISOString(),
    sessionId: call.sessionId,
    tool: String(call.name).slice(0, 100),
    input: mask(keptInput(call)),
    verdict: call.decision?.verdict ?? null,
    rule: call.decision?.rule ?? null,
  });

  async function begin(call: ObservedCall, run: Run): Promise<void> {
    const { view } = run;
    const { catchUp, watch, background: processes } = await tracker();
    await catchUp();
    run.facts = factsOf(call, run.time);
    const background = call.effects.some(isBackground)
      ? await processes.watch(
          run.facts,
          view.denies,
          call.effects.some((it) => it.kind === "exec" && it.tty && mayUseGit(it.command)),
        )
      : undefined;
    const release = (): void =>
      void Promise.resolve(view.backgroundEnded?.()).then(background?.release);
    const begun = watch(run.facts, view);
    if (call.effects.some(isForeground)) await begun.beforeCommand();
    if (!runs.has(call)) {
      // It was cancelled meanwhile, and never ran.
      begun.close();
      return release();
    }
    [run.watch, run.background] = [begun, background && { report: background.report, release }];
    if (!call.callId || !call.effects.some(callsTools)) return;
    parents.set(call.callId, begun);
    begun.beforeChildren();
  }

  function finish(run: Run | undefined, result: ToolResult): Promise<Report> | undefined {
    if (!run?.watch) return undefined;
    run.report ??= run.watch
      .finish(result.ok ? result.output : result.error.message)
      .then((found) => (run.background ? combine([run.background.report, found]) : found));
    return run.report;
  }

  async function notesFor(call: ObservedCall, result: ToolResult): Promise<readonly string[]> {
    const found = await finish(runs.get(call), result);
    const { background } = await tracker();
    if (!found) await background.afterEnds();
    return [...(found?.notes ?? []), ...background.takeNotes(call.sessionId)];
  }

  function record(
    call: ObservedCall,
    result: ToolResult,
    run: Run | undefined,
    found?: Report,
  ): void {
    try {
      const beyond = run ? call.effects.flatMap(beyondFiles) : [];
      const entry = entryOf(
        run?.facts ?? factsOf(call, run?.time ?? Date.now()),
        {
          outcome: result.ok ? "ok" : result.error.code,
          exitCode: (result.ok && run?.view.exitCode?.()) || undefined,
          durationMs: run ? Math.round((performance.now() - run.started) * 10) / 10 : 0,
        },
        beyond.length > 0
          ? { ...found, notCovered: [...(found?.notCovered ?? []), ...beyond] }
          : found,
      );
      if (call.parentId) parents.get(call.parentId)?.adopt(entry.id, entry);
      if (found || entry.notCovered) log.append(entry);
      else log.appendSoon(entry, complain);
    } catch (error) {
      complain(error);
    }
  }

  const observer: CallObserver = {
    before(call, view): Promise<void> | undefined {
      const run: Run = { time: Date.now(), started: performance.now(), view };
      runs.set(call, run);
      if (call.effects.some(mayChangeFiles)) return begin(call, run).catch(complain);
      if (hasCaughtUp) return undefined;
      hasCaughtUp = true;
      // With nothing to wait for, the first read does not fall behind those beside it.
      try {
        return hasUnfinished(folder) ? catchUp().catch(complain) : undefined;
      } catch (error) {
        return void complain(error);
      }
    },
    beforeWrite: (call, write) => runs.get(call)?.watch?.beforeWrite(write),
    afterWrite: (call, write) => runs.get(call)?.watch?.afterWrite(write),
    notes: (call, result) =>
      runs.get(call)?.watch || (loaded && call.effects.some(usesProcesses))
        ? notesFor(call, result)
        : undefined,
    after(call, result): Promise<void> | undefined {
      const run = runs.get(call);
      runs.delete(call);
      if (call.callId) parents.delete(call.callId);
      const finishing = finish(run, result);
      if (!finishing) {
        record(call, result, run);
        return ++count % TIDY_EVERY_CALLS === 0 ? tidy() : undefined;
      }
      return finishing
        .then((found) => {
          record(call, result, run, found);
          run?.background?.release();
          run?.watch?.close();
          return tidy();
        })
        .catch(complain);
    },
  };
  return {
    observer,
    catchUp,
    async recordProgram({ command, sessionId, ...rules }): Promise<ProgramRecord> {
      const { catchUp, steps } = await tracker();
      await catchUp();
      const call: CallFacts = {
        id: newCallId(),
        time: new Date().toISOString(),
        sessionId,
        tool: PROGRAM,
        input: mask({ command }),
        verdict: "allow",
        rule: "user",
      };
      const { resume, pause, unlogged } = steps({ ...rules, call, mayCommit: true });
      async function end(outcome: "ok" | "failed" | "cancelled"): Promise<void> {
        await pause();
        const durationMs = Date.now() - Date.parse(call.time);
        const found = { notCovered: [...unlogged] };
        log.appendSoon(entryOf(call, { outcome, durationMs }, found), complain);
      }
      return { id: call.id, resume, pause, end };
    },
    prepare({ denies }): void {
      timer ??= setTimeout(
        () => tracker().then((it) => it.catchUp().then(() => it.prepare(denies)), complain),
        PREPARE_AFTER_MS,
      ).unref();
    },
    async close(): Promise<void> {
      clearTimeout(timer);
      await loaded?.then((it) => it.close()).catch(complain);
    },
  };
}

const isWrite = ({ kind }: Effect): boolean => kind === "write";
const isForeground = (effect: Effect): boolean => effect.kind === "exec" && !effect.background;
const isBackground = (effect: Effect): boolean =>
  effect.kind === "exec" && effect.background === true;
const callsTools = (effect: Effect): boolean =>
  effect.kind === "use" && effect.service === "tools" && effect.access === "write";
const usesProcesses = (effect: Effect): boolean =>
  effect.kind === "use" && effect.service === "processes";
const mayChangeFiles = (effect: Effect): boolean =>
  isWrite(effect) || effect.kind === "exec" || callsTools(effect);

function beyondFiles(effect: Effect): string | [] {
  if (effect.kind === "exec" && effect.outsideSandbox)
    return "whatever the command did outside the workspace, since it left the sandbox";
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
