import { hash as digest } from "node:crypto";
import * as fs from "node:fs";
import { dirname } from "node:path";

/** File contents, stored once by hash. */
export interface Objects {
  put(bytes: Uint8Array): string;
  /** Undefined for one that has been swept or is damaged. */
  get(hash: string): Buffer | undefined;
  /** How many bytes were new since the last time that this was asked. */
  takeAdded(): number;
}

export const hashOf = (bytes: Uint8Array): string => digest("sha256", bytes);

export function objectPath(folder: string, hash: string): string {
  return `${folder}/objects/${hash.slice(0, 2)}/${hash.slice(2)}`;
}

export function createObjects(folder: string): Objects {
  let added = 0;
  return {
    put(bytes: Uint8Array): string {
      const hash = hashOf(bytes);
      const path = objectPath(folder, hash);
      // One that a kill cut short has another size. A fresh time keeps a sweep off it.
      if (fs.statSync(path, { throwIfNoEntry: false })?.size === bytes.length) {
        fs.utimesSync(path, new Date(), new Date());
        return hash;
      }
      // Not truncated first: another process may be writing the same bytes.
      const write = (): void =>
        fs.writeFileSync(path, bytes, {
          flag: (fs.constants.O_WRONLY | fs.constants.O_CREAT) as never,
          mode: 0o600,
        });
      try {
        write();
      } catch {
        fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
        write();
      }
      added += bytes.length;
      return hash;
    },
    get(hash: string): Buffer | undefined {
      try {
        const bytes = fs.readFileSync(objectPath(folder, hash));
        return hashOf(bytes) === hash ? bytes : undefined;
      } catch {
        return undefined;
      }
    },
    takeAdded(): number {
      const taken = added;
      added = 0;
      return taken;
    },
  };
}
