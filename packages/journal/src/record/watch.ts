import type { ObservedWrite, WorkspaceView } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import { peek } from "@yantra/workspace";
import { type Found, type State, stateAt } from "@yantra/workspace/internal";
import type { JournalContext } from "../context.js";
import type { CallFacts, Findings } from "../store/format.js";
import { endOfLog } from "../store/log-reader.js";
import { keepOneIn } from "../store/room.js";
import type { Running, Step } from "../store/running.js";
import type { Store } from "../store/store.js";
import { noCover, type Report, reportOn } from "./caveats.js";
import type { Commands, Start, Watched } from "./commands.js";
import { combine, withCommand } from "./entry.js";

/** Finds out what one call changes. None of its methods rejects: what goes wrong is part of the report. */
export interface Watch {
  beforeCommand(): Promise<void>;
  beforeChildren(): void;
  beforeWrite(write: ObservedWrite): Promise<void>;
  afterWrite(write: ObservedWrite): Promise<void>;
  /** Takes in what a child call has changed, so that the two are undone as one. */
  adopt(callId: string, child: Findings): void;
  /** `output` is what the call is about to answer. */
  finish(output: string): Promise<Report>;
  /** Once the call's entry is in the log. */
  close(): void;
}

export interface Parts {
  readonly context: JournalContext;
  readonly store: Store;
  readonly running: Running;
  readonly commands: Commands;
  /** Warns of a failure, and returns the reason to give for it. */
  complain(error: unknown): string;
}

const LINK_NOTE =
  "a file that is too large for undo to copy has a second hard link, in Yantra's journal. Most programs that object to that take -f.";

export function createWatch(
  { context, store, running, commands, complain }: Parts,
  call: CallFacts,
  view: WorkspaceView,
): Watch {
  const { workspaceDir, folder, maxBytes } = context;
  const position = endOfLog(folder);
  const record = running.begin(call, position);
  const children = new Set<string>();
  const watched: Watched = {
    id: call.id,
    parentId: call.parentId,
    children,
    position,
    record,
    denies: view.denies,
    quietSince: view.quietSince,
  };
  const reports: Report[] = [];
  const befores = new Map<ObservedWrite, Exclude<Found, string>>();
  const newFolders = new Map<string, State>();
  let start: Start | Report | undefined;

  const failed = (error: unknown): Report => noCover(complain(error));

  /** Only a process that comes after a kill needs the step. */
  function writeDown(step: Step): void {
    try {
      record.add(step);
    } catch (error) {
      complain(error);
    }
  }

  /** Keeps what is at a path of the workspace, and writes that down. */
  function keep(kind: "before" | "after", path: string): Promise<Found> {
    return store.use(async (open) => {
      const state = await stateAt(`${workspaceDir}/${path}`, keepOneIn(folder, open, maxBytes));
      if (typeof state !== "string") record.add({ kind, path, state });
      return state;
    });
  }

  async function beforeWrite(write: ObservedWrite): Promise<void> {
    const path = pathBelow(workspaceDir, write.path);
    if (!path)
      return void reports.push({
        notCovered: [`changes outside the workspace: ${JSON.stringify(write.path)}`],
      });
    for (const made of write.newFolders.flatMap((it) => pathBelow(workspaceDir, it) || [])) {
      const after = await keep("after", made);
      if (typeof after !== "object") continue;
      reports.push({ changes: [{ path: made, after }] });
      newFolders.set(made, after);
    }
    const before = (await view.denies(write.path, false)) ? "denied" : await keep("before", path);
    if (typeof before === "string")
      reports.push(reportOn([{ path, what: "changed", why: before }]));
    else befores.set(write, before);
  }

  async function afterWrite(write: ObservedWrite): Promise<void> {
    const path = pathBelow(workspaceDir, write.path);
    if (!path || !befores.has(write)) return;
    const [before, after] = [befores.get(write), await keep("after", path)];
    reports.push(
      typeof after === "string"
        ? noCover(`no copy of ${JSON.stringify(path)} could be kept: it is ${after}`)
        : { changes: [{ path, before, after }] },
    );
  }

  return {
    async beforeCommand(): Promise<void> {
      start = await commands.begin(watched).catch((error) => {
        try {
          record.add({ kind: "command", time: Date.now() });
        } catch {
          // The reason is the same.
        }
        return { ...failed(error), isCommand: true };
      });
    },
    beforeWrite: (write) => beforeWrite(write).catch((error) => void reports.push(failed(error))),
    afterWrite: (write) => afterWrite(write).catch((error) => void reports.push(failed(error))),
    beforeChildren: () => writeDown({ kind: "parent" }),
    adopt(callId, child): void {
      if (child.changes || child.isCommand) writeDown({ kind: "child", id: callId });
      children.add(callId);
      reports.push({ ...child, hasChildren: true });
    },
    async finish(output): Promise<Report> {
      // Changes that are called off take their folders with them.
      for (const [path, before] of newFolders)
        if (!peek(`${workspaceDir}/${path}`)) reports.push({ changes: [{ path, before }] });
      const rest = combine(reports);
      const overlaps = rest.overlaps?.filter((id) => id !== call.id && !children.has(id));
      // Children that overlap only with each other are undone together.
      const joined = { ...rest, overlaps, inDoubt: overlaps?.length ? rest.inDoubt : [] };
      if (!start) return joined;
      if (!("snapshot" in start)) return withCommand(start, joined);
      const isHeldUp =
        start.snapshot.uncopied.some((leaf) => leaf.isLinked) &&
        /\bother links?\b|\bhard links?\b/.test(output);
      const found = await commands
        .end(watched, start)
        .catch((error) => ({ ...failed(error), isCommand: true }));
      return withCommand(found, {
        ...joined,
        notes: [...(joined.notes ?? []), ...(isHeldUp ? [LINK_NOTE] : [])],
      });
    },
    close: record.remove,
  };
}
