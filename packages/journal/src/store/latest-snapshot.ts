// Names the latest snapshot, so that a sweep keeps it and the next process need not read each file again.
import { join } from "node:path";
import { overwrite, textIn } from "./files.js";

export interface LatestSnapshot {
  readonly hash: string;
  /** False while the first one is under way. */
  readonly isWhole: boolean;
}

export function readLatestSnapshot(folder: string): LatestSnapshot | undefined {
  const [hash, state] = textIn(join(folder, "snapshot"))?.split(" ") ?? [];
  return hash ? { hash, isWhole: state === "whole" } : undefined;
}

export function writeLatestSnapshot(folder: string, { hash, isWhole }: LatestSnapshot): void {
  overwrite(join(folder, "snapshot"), `${hash} ${isWhole ? "whole" : "begun"}`);
}
