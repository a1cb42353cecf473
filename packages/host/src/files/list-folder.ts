import type { Dirent } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { FileEntry } from "@yantra/core";
import type { Scope } from "../scope.js";
import { atPath, type Place } from "./at-path.js";
import { fileError, kindOf } from "./file-errors.js";
import { pin } from "./pin.js";

export async function* listFolder(
  scope: Scope,
  path: string,
  maxDepth: number,
): AsyncGenerator<FileEntry> {
  const [folder, entries] = await atPath(
    scope,
    "read",
    path,
    async (place) => [place, await entriesOf(place)] as const,
  );
  yield* walk(scope, folder, entries, maxDepth);
}

async function* walk(
  scope: Scope,
  folder: Place,
  entries: readonly Dirent[],
  depth: number,
): AsyncGenerator<FileEntry> {
  for (const entry of entries) {
    const place: Place = {
      named: join(folder.named, entry.name),
      real: join(folder.real, entry.name),
      shown: join(folder.shown, entry.name),
      isFolder: entry.isDirectory(),
    };
    const { verdict } = await scope.decide({
      effect: { kind: "read", path: place.named },
      resolved: place,
    });
    scope.assertOpen();
    if (verdict === "deny") continue;
    yield { path: place.shown, type: typeOf(entry) };
    // A folder that needs approval, cannot be read or has just changed is shown but not entered.
    if (place.isFolder && depth > 1 && verdict === "allow") {
      yield* walk(scope, place, await entriesOf(place).catch(() => []), depth - 1);
    }
  }
}

async function entriesOf(place: Place): Promise<Dirent[]> {
  const { handle, stats, release } = pin(place.real);
  try {
    if (!stats.isDirectory()) {
      throw fileError("list", place.shown, `it is ${kindOf(stats)}, not a folder`);
    }
    const entries = await readdir(handle, { withFileTypes: true });
    return entries.sort(
      (a, b) => Number(a.isDirectory()) - Number(b.isDirectory()) || (a.name < b.name ? -1 : 1),
    );
  } finally {
    release();
  }
}

function typeOf(entry: Dirent): FileEntry["type"] {
  if (entry.isDirectory()) return "folder";
  if (entry.isSymbolicLink()) return "link";
  return entry.isFile() ? "file" : "other";
}
