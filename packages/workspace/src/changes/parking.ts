// What is not kept can still be moved. It waits at the top of the workspace while the folders around it are
// removed and made, and is found there again if the move is interrupted.
import { renameSync } from "node:fs";
import { join } from "node:path";
import type { LockedFile } from "../disk/locked-file.js";
import { peek } from "../disk/peek.js";
import { PathChanged } from "../disk/pin.js";

const placeFor = (workspaceDir: string, id: string): string =>
  join(workspaceDir, `.yantra-moving-${id}`);

export const isParkingName = (name: string): boolean => name.startsWith(".yantra-moving-");

export function isParked(workspaceDir: string, id: string): boolean {
  return peek(placeFor(workspaceDir, id)) !== undefined;
}

export function park(workspaceDir: string, id: string, { path }: LockedFile): void {
  renameSync(path, placeFor(workspaceDir, id));
}

export function unpark(workspaceDir: string, id: string, { path }: LockedFile): void {
  if (peek(path)) throw new PathChanged();
  renameSync(placeFor(workspaceDir, id), path);
}
