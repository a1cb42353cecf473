import { createHash } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { saveStateFile } from "@yantra/workspace";
import { ConfigError } from "./config-error.js";
import type { Assignment } from "./layer.js";
import { workspaceStateDir } from "./locations.js";

// trust.json is { version, workspace, settings }, with a hash for each trusted key and value.
// Hashes, since a value may be a secret.
const VERSION = 1;

/** Those of the assignments that the user has not trusted in this folder. */
export function untrusted(workspace: string, assignments: readonly Assignment[]): Assignment[] {
  const trusted = readRecord(recordFile(workspace));
  return assignments.filter((assignment) => !trusted.includes(fingerprint(assignment)));
}

/** Trusts these assignments in this folder, and no longer any others. */
export async function saveTrust(
  workspace: string,
  assignments: readonly Assignment[],
): Promise<void> {
  const file = recordFile(workspace);
  // Throws for a record from a newer Yantra, which must not be overwritten.
  readRecord(file);
  const record = { version: VERSION, workspace, settings: assignments.map(fingerprint) };
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    await saveStateFile(file, `${JSON.stringify(record, null, 2)}\n`);
  } catch (error) {
    throw new ConfigError(
      `Cannot record trust: ${(error as Error).message}. Set XDG_STATE_HOME to a folder that you can write.`,
    );
  }
}

function readRecord(file: string): unknown[] {
  let record: { version?: unknown; settings?: unknown };
  try {
    record = Object(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    // A record that is missing or damaged trusts nothing.
    return [];
  }
  if (Number(record.version) > VERSION) {
    throw new ConfigError(
      `${file} was written by a newer Yantra (format ${record.version}). Upgrade to use it.`,
    );
  }
  return Array.isArray(record.settings) ? record.settings : [];
}

function recordFile(workspace: string): string {
  return join(workspaceStateDir(workspace), "trust.json");
}

function fingerprint({ path, value }: Assignment): string {
  return createHash("sha256")
    .update(JSON.stringify([path, value]))
    .digest("hex");
}
