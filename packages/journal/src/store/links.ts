// Files that there is no room to copy. A reflink is as good as a copy. A hard link is the user's own file
// under a second name: it outlasts a delete or a rename, and is spoilt by a write in place.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { peek } from "@yantra/workspace";
import {
  type FileToKeep,
  isUnchanged,
  type Kept,
  type Stamp,
  stampOf,
} from "@yantra/workspace/internal";
import { hashFile } from "./content-hash.js";
import { namesIn, unlessGone } from "./files.js";

export interface Links {
  /** Undefined where the file system makes neither kind of link. */
  add(file: FileToKeep, signal?: AbortSignal): Promise<Kept | undefined>;
  /** The files that had this content. Whether they still have it is for the reader to check. */
  pathsOf(hash: string): string[];
  /** Whether one of them shows no sign of a write. */
  has(hash: string): boolean;
  hashes(): string[];
  remove(hash: string): void;
  /** Takes in what other processes have added or removed. */
  learn(): void;
}

/** A link's name says what the file was when it was hashed. */
const nameFor = (hash: string, { ino, size, mtimeMs }: fs.Stats): string =>
  `${hash}_${ino}_${size}_${mtimeMs}`;

export function openLinks(folder: string): Links {
  const [byHash, byInode] = [new Map<string, Set<string>>(), new Map<string, string>()];
  let listed: Stamp | undefined;
  let canClone = true;

  function note(name: string): void {
    const [hash = "", ino = ""] = name.split("_");
    byHash.set(hash, (byHash.get(hash) ?? new Set<string>()).add(name));
    byInode.set(ino, name);
  }
  function unlink(name: string): void {
    fs.rmSync(`${folder}/${name}`, { force: true });
    byHash.get(name.split("_")[0] ?? "")?.delete(name);
  }
  function learn(): void {
    const stats = peek(folder);
    if (isUnchanged(listed, stats)) return;
    listed = stats && stampOf(stats);
    byHash.clear();
    byInode.clear();
    namesIn(folder).forEach(note);
  }
  function attempt(make: () => void): boolean {
    try {
      make();
      return true;
    } catch {
      return false;
    }
  }

  /** Gives the file a name in the folder, and returns that. */
  function link({ fd, path }: FileToKeep): string | undefined {
    const { ino } = fs.fstatSync(fd);
    // Each new link moves the file's ctime, and would have every other process read it again.
    const known = byInode.get(String(ino));
    if (known && peek(`${folder}/${known}`)?.ino === ino) return known;
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    const name = `new_${randomUUID()}`;
    // By its descriptor, since a copy would follow a symlink that had been put at its path.
    canClone &&= attempt(() =>
      fs.copyFileSync(`/dev/fd/${fd}`, `${folder}/${name}`, fs.constants.COPYFILE_FICLONE_FORCE),
    );
    if (
      canClone ||
      (attempt(() => fs.linkSync(path, `${folder}/${name}`)) &&
        peek(`${folder}/${name}`)?.ino === ino)
    )
      return name;
    unlink(name);
    return undefined;
  }

  async function add(file: FileToKeep, signal?: AbortSignal): Promise<Kept | undefined> {
    const first = link(file);
    if (first === undefined) return undefined;
    try {
      const stats = fs.lstatSync(`${folder}/${first}`);
      const hash = await hashFile(file, signal);
      const name = nameFor(hash, stats);
      if (name !== first) {
        // Another process may have renamed it meanwhile, to the same name.
        unlessGone(() => fs.renameSync(`${folder}/${first}`, `${folder}/${name}`));
        unlink(first);
        note(name);
      }
      return { hash, isLinked: true };
    } finally {
      if (first.startsWith("new_")) unlink(first);
    }
  }

  const pathsOf = (hash: string): string[] =>
    [...(byHash.get(hash) ?? [])].map((name) => `${folder}/${name}`);
  learn();
  return {
    add,
    learn,
    pathsOf,
    has: (hash) =>
      pathsOf(hash).some((path) => {
        const stats = peek(path);
        return stats !== undefined && path === `${folder}/${nameFor(hash, stats)}`;
      }),
    hashes: () => [...byHash.keys()],
    remove(hash): void {
      for (const name of byHash.get(hash) ?? []) unlink(name);
    },
  };
}
