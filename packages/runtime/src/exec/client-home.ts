// A coding agent gets a home folder of its own, with a copy of its settings and login. Nothing is ever copied back.
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Client } from "@yantra/config/internal";
import { pathBelow } from "@yantra/core/internal";
import { expandHome, isWithin, peek, realOf, removeTree, saveStateFile } from "@yantra/workspace";
import {
  linkTarget,
  readRegularFile,
  replaceFile,
  withLockedFile,
} from "@yantra/workspace/internal";

/** For each path in the private home, the size and time that its original had when it was copied. */
type Copied = Record<string, string>;

const MAX_BYTES = 256 * 2 ** 20;

/**
 * Resolves to the home folder, below `folder`. A file is copied again only once the user's own has changed, so
 * that what the agent saves in its copy, such as a renewed login, lasts.
 */
export async function prepareClientHome(
  client: Client,
  folder: string,
  workspaceDir: string,
  warn: (message: string) => void,
): Promise<string> {
  mkdirSync(join(folder, "home"), { recursive: true, mode: 0o700 });
  const [home, recordFile] = [join(realOf(folder) ?? folder, "home"), join(folder, "copied.json")];
  const before = readRecord(recordFile);
  const copied: Copied = {};
  const originals = new Map(
    client.copy.flatMap((path) => filesIn(whereIs(path, client), path.slice(2), workspaceDir, [])),
  );
  for (const name of new Set([...Object.keys(before), ...originals.keys()])) {
    const source = originals.get(name);
    try {
      const stats = source && statSync(source);
      const stamp = stats && `${stats.size} ${stats.mtimeMs}`;
      if (stamp !== before[name] || !peek(join(home, name))) await put(home, name, source);
      if (stamp) copied[name] = stamp;
    } catch (error) {
      warn(`${client.name} gets no copy of ~/${name}: ${(error as Error).message}`);
    }
  }
  if (JSON.stringify(copied) !== JSON.stringify(before))
    await saveStateFile(recordFile, JSON.stringify(copied), { warn });
  return home;
}

function readRecord(file: string): Copied {
  try {
    return Object(JSON.parse(`${readRegularFile(file, MAX_BYTES)}`));
  } catch {
    // Everything is copied anew.
    return {};
  }
}

/** Where the user keeps the file that the agent expects at this path below its home. */
function whereIs(path: string, { moved_by }: Client): string {
  for (const [variable, usual] of Object.entries(moved_by)) {
    const [moved, rest] = [process.env[variable], pathBelow(usual, path)];
    if (moved && rest !== undefined) return resolve(moved, rest);
  }
  return expandHome(path);
}

/** Each file's name in the private home, and its real path. Symlinks are followed, as dotfiles are often linked. */
function filesIn(
  path: string,
  name: string,
  workspaceDir: string,
  above: readonly string[],
): [string, string][] {
  const real = realOf(path);
  // An agent can write the workspace, and could point a link there at any file of the user's.
  const hops = [real ?? path, resolve(dirname(path), linkTarget(path) ?? path)];
  if (!real || above.includes(real) || hops.some((it) => isWithin(workspaceDir, it))) return [];
  if (!peek(real)?.isDirectory()) return peek(real)?.isFile() ? [[name, real]] : [];
  return readdirSync(real)
    .filter((inner) => inner !== ".git")
    .flatMap((inner) =>
      filesIn(join(real, inner), `${name}/${inner}`, workspaceDir, [...above, real]),
    );
}

/** Without a source, it removes the copy. It writes through no link that the agent has left in its home. */
async function put(home: string, name: string, source: string | undefined): Promise<void> {
  const content = source === undefined ? undefined : readRegularFile(source, MAX_BYTES);
  if (source && !content) throw new Error("it cannot be read, or is over 256 MB.");
  const parts = name.split("/");
  for (let depth = 1; depth < parts.length; depth++) {
    const folder = join(home, ...parts.slice(0, depth));
    if (peek(folder)?.isDirectory() === false) rmSync(folder);
  }
  await withLockedFile(join(home, name), { makeFoldersIn: home }, async (file) => {
    removeTree(file.path);
    if (!source || !content) return;
    const mode = statSync(source).mode & 0o700;
    await replaceFile({ ...file, old: undefined }, content, { mode, skipsSync: true });
  });
}
