// What `yantra setup` has done in a workspace. It is kept with the user's state, where no repository can forge it.
import { join } from "node:path";
import { realOf } from "@yantra/workspace";
import { readRegularFile } from "@yantra/workspace/internal";
import { ConfigError } from "../config-error.js";
import { workspaceStateDir } from "../locations.js";
import type { Step } from "./steps.js";

const VERSION = 1;

export interface FileRecord {
  /** The clients that need it. */
  readonly clients: readonly string[];
  readonly steps: readonly Step[];
  /** The hash of what setup left in the file. Missing if anyone else had changed it between two runs. */
  readonly written?: string;
  /** What it held before, in base64. Missing if setup made it. */
  readonly original?: string;
  readonly madeFolder?: boolean;
  /** Setup listed it in git's `info/exclude`. */
  readonly isExcluded?: boolean;
}

/** By each file's path in the workspace. */
export type SetupRecord = Record<string, FileRecord>;

export const recordFile = (workspace: string): string =>
  join(workspaceStateDir(workspace), "setup.json");

export function readRecord(workspace: string): SetupRecord {
  const file = recordFile(workspace);
  const bytes = readRegularFile(realOf(file) ?? file, Number.POSITIVE_INFINITY);
  if (!bytes) return {};
  try {
    const { version, files } = JSON.parse(bytes.toString());
    if (version === VERSION) return files;
  } catch {
    // Reported below.
  }
  throw new ConfigError(
    `${file} is damaged, or was written by a newer Yantra. Upgrade, or delete it to make setup forget what it has changed.`,
  );
}

export const recordBytes = (files: SetupRecord): Uint8Array =>
  Buffer.from(`${JSON.stringify({ version: VERSION, files }, null, 2)}\n`);

export const isSetUp = (workspace: string, client: string): boolean =>
  Object.values(readRecord(workspace)).some(({ clients }) => clients.includes(client));
