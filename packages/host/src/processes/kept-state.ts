// The folder and the variables that last from one command to the next. A command reports them itself, so the
// policy judges each before it is kept.
import { ToolError } from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import type { ShellState, Variables } from "@yantra/process/internal";
import { isWithin } from "@yantra/workspace";
import { ownPath, pathInView } from "@yantra/workspace/internal";
import type { SessionView } from "../host.js";
import type { Scope } from "../scope.js";
import { resolveInSession } from "../session-view.js";

/** One session's. */
export interface KeptState {
  readonly variables: Variables;
  /** Where a command that was permitted `cwd` starts. Throws if it is none. */
  startFolder(scope: Scope, cwd: string | undefined, isConfined: boolean): string | undefined;
  /** After `command`, which started in `startFolder`. Resolves to notes on what was not kept. */
  update(
    scope: Scope,
    command: string,
    startFolder: string | undefined,
    state: ShellState | undefined,
  ): Promise<string[]>;
}

/** They travel in one variable, which Linux limits to 128 KB. */
const MAX_BYTES = 100 * 1024;
const SOURCING = /(?:^|&&|[;\n])\s*((?:source|\.)\s+[^\s;&|]+)/;

export function createKeptState(view: SessionView): KeptState {
  const variables = new Map<string, string | undefined>();

  async function keepFolder(scope: Scope, path: string | undefined): Promise<string[]> {
    view.folder = undefined;
    if (path === undefined || path === scope.workspaceDir) return [];
    const resolved = resolveInSession(scope.workspaceDir, path, view);
    const { verdict } = await scope.decide({
      effect: { kind: "read", path },
      resolved,
      unforeseen: true,
    });
    if (verdict === "allow" && resolved.isFolder) {
      view.folder = pathBelow(scope.workspaceDir, path) ?? ownPath(path);
      return [];
    }
    const why = verdict === "allow" ? "no longer exists" : "is not one that calls may start in";
    return [
      `the folder ${JSON.stringify(ownPath(path))} ${why}, so the next command starts in the workspace.`,
    ];
  }

  async function keepVariables(
    scope: Scope,
    command: string,
    changed: Variables,
  ): Promise<string[]> {
    const mayRun = async (text: string): Promise<boolean> =>
      (await scope.decide({ effect: { kind: "exec", command: text }, unforeseen: true }))
        .verdict !== "deny";
    // Whoever may run a script in the shell itself, as to activate a venv, may set anything.
    const sourcing = changed.size > 0 && SOURCING.exec(command)?.[1];
    const isFree = sourcing && (await mayRun(sourcing));
    const dropped: string[] = [];
    for (const [name, value] of changed) {
      const fits =
        Buffer.byteLength([...variables, name, value].join()) + 10 * variables.size < MAX_BYTES;
      if (fits && (isFree || (await mayRun(`${name}=${value ?? ""}`)))) variables.set(name, value);
      else dropped.push(name);
    }
    return dropped.length > 0
      ? [
          `these variables were not kept, since they would change what later commands run, or are too long: ${dropped.slice(0, 10).join(", ")}.`,
        ]
      : [];
  }

  return {
    variables,
    startFolder({ workspaceDir, judged }, cwd, isConfined): string | undefined {
      if (cwd === undefined) return undefined;
      const { named, real, isFolder } = resolveInSession(workspaceDir, cwd, view);
      if (real !== (judged.get(cwd)?.real ?? real))
        throw new ToolError(
          "failed",
          `The command did not run: ${JSON.stringify(cwd)} has just been changed. Try again.`,
        );
      if (isFolder)
        return isConfined && view.sandbox && isWithin(view.sandbox.tempDir, real) ? named : real;
      const wasKept = cwd === view.folder;
      if (wasKept) view.folder = undefined;
      const advice = wasKept
        ? "The next command starts in the workspace."
        : "cwd is relative to the workspace.";
      throw new ToolError(
        "failed",
        `The command did not run: there is no folder ${JSON.stringify(cwd)}. ${advice}`,
      );
    },
    async update(scope, command, startFolder, state): Promise<string[]> {
      if (!state)
        return /\b(cd|export|unset|source)\b|(^|\s)\.\s/.test(command)
          ? [
              "the folder and the variables were not kept, since the shell was stopped, replaced or given an EXIT trap.",
            ]
          : [];
      // A `cwd` holds for its own call only.
      const folder = pathInView(scope.workspaceDir, state.folder);
      const hasMoved = folder !== (startFolder ?? scope.workspaceDir);
      return [
        ...(await keepFolder(scope, hasMoved ? folder : view.folder)),
        ...(await keepVariables(scope, command, state.variables)),
      ];
    },
  };
}
