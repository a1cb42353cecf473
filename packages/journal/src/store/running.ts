// A call that may change files is written down before it does. The record tells a sweep what the call needs,
// tells other commands that they overlap with it, and after a kill is what its entry is made from.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { peek } from "@yantra/workspace";
import {
  type Change,
  linkTarget,
  type Release,
  type State,
  tryLock,
  type Warn,
} from "@yantra/workspace/internal";
import { namesIn, parseLine, textIn } from "./files.js";
import { type CallFacts, prepareFolder } from "./format.js";
import type { Position } from "./log-reader.js";
import { runningFolderIn } from "./unfinished.js";

/** The first line of a record. */
interface Heading {
  readonly call: CallFacts;
  /** Where the log ended when it began. */
  readonly position: readonly (readonly [string, number])[];
  /** The name of a lock that its process holds, and who can see that lock. */
  readonly owner: { readonly lock: string; readonly scope?: string };
}

/** Each further line. */
export type Step =
  | {
      readonly kind: "command";
      readonly snapshot?: string;
      readonly time: number;
      readonly head?: string;
    }
  | { readonly kind: "before" | "after"; readonly path: string; readonly state?: State }
  /** It may make calls of its own. */
  | { readonly kind: "parent" }
  /** One of those has ended here, between its own writes. */
  | { readonly kind: "child"; readonly id: string }
  | { readonly kind: "needs"; readonly snapshot: string };

export interface RunningCall extends Pick<Heading, "call"> {
  readonly position: Position;
  readonly steps: readonly Step[];
  /** Its process was alive then, by `Date.now()`. */
  readonly lastSeenMs: number;
  isAlive(): boolean;
}

/** This process's record of one call. Nothing is written before its first step. */
export interface RunningRecord {
  add(step: Step): void;
  remove(): void;
}

export interface Running {
  begin(call: CallFacts, position: Position): RunningRecord;
  close(): void;
}

/** After a kill, what changed later than the last beat may not be the command's work. */
const BEAT_MS = 100;
const BACKGROUND_BEAT_MS = 2000;
const MAX_SILENCE_MS = 30_000;
const NO_FOLDER = { dev: 0, ino: 0 };

/** A process in another container does not see these locks. */
const lockScope = (): string => linkTarget("/proc/self/ns/net") ?? "machine";

/** The locks of this process, which need not be tried. */
const ownLocks = new Set<string>();

function isHeld(name: string): boolean {
  const release = tryLock({ folder: NO_FOLDER, name }, () => {});
  release?.();
  return !release;
}

export function createRunning(folder: string, warn: Warn): Running {
  let held: { owner: Heading["owner"]; release: Release | undefined } | undefined;
  function owner(): Heading["owner"] {
    if (held) return held.owner;
    const lock = randomUUID();
    const release = tryLock({ folder: NO_FOLDER, name: lock }, warn);
    held = { owner: { lock, scope: isHeld(lock) ? lockScope() : undefined }, release };
    ownLocks.add(lock);
    return held.owner;
  }

  return {
    begin(call, position): RunningRecord {
      const file = join(runningFolderIn(folder), call.id);
      let beat: NodeJS.Timeout | undefined;
      return {
        add(step): void {
          const isNew = !fs.existsSync(file);
          if (isNew) {
            prepareFolder(folder);
            fs.mkdirSync(runningFolderIn(folder), { recursive: true, mode: 0o700 });
          }
          const lines = isNew ? [{ call, position: [...position], owner: owner() }, step] : [step];
          fs.appendFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(""), {
            mode: 0o600,
          });
          beat ??= setInterval(
            () => fs.utimes(file, new Date(), new Date(), () => {}),
            call.isBackground ? BACKGROUND_BEAT_MS : BEAT_MS,
          ).unref();
        },
        remove(): void {
          clearInterval(beat);
          fs.rmSync(file, { force: true });
        },
      };
    },
    close(): void {
      held?.release?.();
      ownLocks.delete(held?.owner.lock ?? "");
      held = undefined;
    },
  };
}

const isEarlier = (a: CallFacts, b: CallFacts): boolean =>
  a.time === b.time ? a.id === b.parentId : a.time < b.time;

/** The records of every process, oldest first, but for the one with the id `except`. */
export function readRunning(folder: string, except?: string): RunningCall[] {
  return namesIn(runningFolderIn(folder))
    .flatMap((name): RunningCall | [] => {
      if (name === except) return [];
      const file = join(runningFolderIn(folder), name);
      const [first = "", ...rest] = textIn(file)?.split("\n") ?? [];
      const [heading, lastSeenMs] = [parseLine<Heading>(first), peek(file)?.mtimeMs ?? 0];
      const isSilent = Date.now() - lastSeenMs > MAX_SILENCE_MS;
      if (!heading?.call) {
        if (isSilent) fs.rmSync(file, { force: true });
        return [];
      }
      const { call, position, owner } = heading;
      return {
        call,
        position: new Map(position),
        steps: rest.flatMap((line) => parseLine<Step>(line) ?? []),
        lastSeenMs,
        isAlive: () =>
          ownLocks.has(owner.lock) ||
          (owner.scope === lockScope() ? isHeld(owner.lock) : !isSilent),
      };
    })
    .sort(({ call: a }, { call: b }) => (isEarlier(a, b) ? -1 : 1));
}

export function removeRunning(folder: string, id: string): void {
  fs.rmSync(join(runningFolderIn(folder), id), { force: true });
}

export const isCommand = ({ call, steps }: RunningCall): boolean =>
  !call.isBackground && steps.some(({ kind }) => kind === "command");

/** The writes that a record tells of: those that ended, and those that were only begun. */
export function writesIn(steps: readonly Step[]): { done: Change[]; begun: Change[] } {
  const [done, begun] = [[] as Change[], new Map<string, Change>()];
  for (const step of steps) {
    if (step.kind === "before") begun.set(step.path, { path: step.path, before: step.state });
    else if (step.kind === "after") {
      done.push({ path: step.path, before: begun.get(step.path)?.before, after: step.state });
      begun.delete(step.path);
    }
  }
  return { done, begun: [...begun.values()] };
}
