import { readdirSync, readFileSync } from "node:fs";

/** A file below /proc. Empty for a process that has ended, and where there is no /proc. */
export function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/** The names that are numbers in a folder below /proc: processes, or a process's descriptors. */
export function listProc(path = ""): number[] {
  try {
    return readdirSync(`/proc/${path}`).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}
