// Records a program that the user works with. Each burst of changes becomes an entry, called a step.
import { join } from "node:path";
import { peek, withLock } from "@yantra/workspace";
import { changedPaths, type IndexEntry, openIndex } from "@yantra/workspace/internal";
import pLimit from "p-limit";
import type { ProgramRecord } from "../journal.js";
import { isStep } from "../store/format.js";
import { createBursts } from "./bursts.js";
import { callsBeside, closeSpan, isBusy, openSpan, type Span, type Subject } from "./spans.js";
import type { Parts } from "./watch.js";

const EVERY_MS = 100;
/** Without a change feed a look is a scan, and should take little of the machine. */
const WAIT_PER_LOOK = 10;
const MAX_WAIT_MS = 5000;
const PATIENCE_MS = 30_000;
const MAX_UNLOGGED = 20;

export interface Steps extends Pick<ProgramRecord, "resume" | "pause"> {
  /** What cannot be taken back, from the bursts that made no step, such as an install. */
  readonly unlogged: ReadonlySet<string>;
}

/** `tidy` is called after each entry. */
export function recordSteps(parts: Parts, tidy: () => Promise<void>, subject: Subject): Steps {
  const { workspaceDir, folder, warn } = parts.context;
  const inTurn = pLimit(1);
  const bursts = createBursts();
  const unlogged = new Set<string>();
  let span: Span | undefined;
  let stopWatching: (() => void) | undefined;

  async function cut(isLast: boolean): Promise<void> {
    const before = span;
    span = isLast ? undefined : await openSpan(parts, subject, before);
    if (!before) return;
    const isShared = callsBeside(parts, before).some((it) => isStep(it) && it.id !== span?.call.id);
    const {
      ignored = [],
      notCovered = [],
      isLogged,
    } = await closeSpan(parts, before, span, isShared);
    for (const path of ignored) bursts.demote(join(workspaceDir, path));
    if (isLogged) void tidy();
    else for (const phrase of notCovered) if (unlogged.size < MAX_UNLOGGED) unlogged.add(phrase);
  }

  /** Two programs see the same changes, and must not both log them. */
  function cutAlone(isLast: boolean): Promise<void> {
    const stats = span && peek(`${folder}/.`);
    if (!stats) return cut(isLast);
    const lock = { folder: stats, name: "steps" };
    return withLock(lock, { warn, patienceMs: PATIENCE_MS }, () => cut(isLast));
  }

  /** Resolves to the function that ends the watch. */
  async function watch(): Promise<() => void> {
    const index = openIndex(workspaceDir, warn);
    let root: IndexEntry = await index.refresh();
    let timer: NodeJS.Timeout | undefined = setTimeout(look, EVERY_MS).unref();
    async function look(): Promise<void> {
      const [began, before] = [performance.now(), root];
      root = await index.refresh().catch(() => before);
      const now = performance.now();
      for (const path of changedPaths(before, root)) {
        bursts.note(path, now);
        // The index tells of later changes only to what it has looked at.
        const entry = index.find(root, path);
        if (entry) index.stamp(entry);
      }
      await inTurn(async () => {
        if (!timer || !bursts.isDue(now)) return;
        if (span && isBusy(parts, span, (it) => !it.isBackground)) return;
        bursts.clear();
        await cutAlone(false);
      }).catch(parts.complain);
      const waitMs = Math.min(Math.max((now - began) * WAIT_PER_LOOK, EVERY_MS), MAX_WAIT_MS);
      timer &&= setTimeout(look, waitMs).unref();
    }
    return () => {
      clearTimeout(timer);
      timer = undefined;
      index.close();
    };
  }

  const contained = (work: () => Promise<void>) => (): Promise<void> =>
    inTurn(work).catch((error) => void parts.complain(error));
  return {
    unlogged,
    resume: contained(async () => {
      if (stopWatching) return;
      await cut(false);
      stopWatching = await watch();
    }),
    pause: contained(async () => {
      stopWatching?.();
      stopWatching = undefined;
      bursts.clear();
      await cutAlone(true);
    }),
  };
}
