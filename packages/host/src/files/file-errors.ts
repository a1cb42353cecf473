import type { Stats } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { ToolError } from "@yantra/core";
import { FOREIGN_OWNER } from "../overlay-limits.js";

const PROBLEMS: Readonly<Record<string, string>> = {
  ENOTDIR: "a part of its path is a file, not a folder",
  EACCES: "the operating system denies this user access to it",
  ENAMETOOLONG: "a name in its path is too long",
  EOVERFLOW: FOREIGN_OWNER,
  ENOSPC: "the disk is full. The file is as it was",
};

export function fileError(
  access: string,
  shown: string,
  problem: string,
  options?: ErrorOptions,
): ToolError {
  return new ToolError("failed", `Cannot ${access} ${JSON.stringify(shown)}: ${problem}.`, options);
}

/** A system error in plain words. Its own message would name a path under /proc. */
export function problemOf(error: unknown): string | undefined {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (code === undefined || errno === undefined) return undefined;
  return PROBLEMS[code] ?? `${getSystemErrorMap().get(errno)?.[1] ?? "system error"} (${code})`;
}

export function kindOf(stats: Stats): string {
  if (stats.isFile()) return "a file";
  if (stats.isDirectory()) return "a folder";
  if (stats.isFIFO()) return "a named pipe";
  return stats.isSocket() ? "a socket" : "a device";
}
