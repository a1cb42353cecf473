// A workspace's state folder is named by a hash, so it holds a note of which workspace it is for.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { peek } from "@yantra/workspace";
import { userLocations, workspaceStateDir } from "./locations.js";

interface StateFolder {
  readonly folder: string;
  /** Undefined where nothing says which workspace it is for. */
  readonly workspace: string | undefined;
  /** The workspace is known to exist no longer. One on a disk that is not mounted is not. */
  readonly isGone: boolean;
}

const NOTE = "workspace.json";

/** Notes which workspace its state folder is for. Unless it `makesFolder`, only where there is that folder. */
export function labelStateFolder(
  workspace: string,
  root: string | undefined,
  makesFolder: boolean,
): void {
  try {
    const [folder, real] = [workspaceStateDir(workspace, root), fs.realpathSync.native(workspace)];
    const note = JSON.stringify({ workspace: real, device: fs.statSync(real).dev });
    if (JSON.stringify(jsonIn(join(folder, NOTE))) === note) return;
    if (makesFolder) fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.writeFileSync(join(folder, NOTE), note, { mode: 0o600 });
  } catch {
    // Without the note, `yantra clean` leaves the folder alone.
  }
}

export function listStateFolders(): StateFolder[] {
  const all = join(userLocations().stateDir, "workspaces");
  return (fs.existsSync(all) ? fs.readdirSync(all).sort() : []).map((name) => {
    const folder = join(all, name);
    // The first release named the workspace only in the trust record.
    const { workspace, device } =
      jsonIn(join(folder, NOTE)) ?? jsonIn(join(folder, "trust.json")) ?? {};
    return typeof workspace === "string"
      ? { folder, workspace, isGone: isGone(workspace, device) }
      : { folder, workspace: undefined, isGone: false };
  });
}

function isGone(workspace: string, device: unknown): boolean {
  try {
    fs.lstatSync(workspace);
    return false;
  } catch (error) {
    if (!/^E(NOENT|NOTDIR)$/.test(Object(error).code)) return false;
  }
  let above = dirname(workspace);
  // An empty folder may be where a disk is mounted at other times.
  if (device === undefined)
    return peek(above)?.isDirectory() === true && fs.readdirSync(above).length > 0;
  while (!peek(above)) above = dirname(above);
  return peek(above)?.dev === device;
}

function jsonIn(file: string): { workspace?: unknown; device?: unknown } | undefined {
  try {
    return Object(JSON.parse(fs.readFileSync(file, "utf8")));
  } catch {
    return undefined;
  }
}
