import type { Copier, Keep } from "../changes/state.js";
import type { Regenerable } from "./regenerable.js";
import type { SnapshotFolder } from "./snapshot.js";
import type { WorkspaceIndex } from "./workspace-index.js";

export interface SnapshotOptions {
  readonly index: WorkspaceIndex;
  denies(path: string, isFolder: boolean): Promise<boolean>;
  /** Without it, every folder is kept. */
  readonly regenerable?: Regenerable;
  /** Whether a file of this size may be copied, beside the bytes that the snapshot holds already. */
  hasRoom(size: number, heldBytes: number): boolean;
  readonly copy: Keep;
  /** For many small files, in place of `copy`. */
  readonly copier?: Copier;
  /** For a file that there is no room for. */
  readonly link: Keep;
  /** Of all the files and folders. Past it, the problem is `large`. */
  readonly maxCount: number;
  /** Once this says so, the problem is `stopped`. The next snapshot goes on from there. */
  shouldStop?(): boolean;
  /**
   * For a snapshot after a command: the one before it, and when that was begun. Whatever was there stays
   * kept or not kept as it was then, also under a new name or new ignore rules, so that the two compare.
   */
  readonly since?: { readonly snapshot: SnapshotFolder; readonly time: number };
}
