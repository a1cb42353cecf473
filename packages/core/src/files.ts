/** Paths are absolute or relative to the workspace. Each use is checked after links are resolved. */
export interface Files {
  /** Opens a regular file for reading in pieces. It is closed when the call ends. */
  open(path: string): Promise<FileReader>;
  /** A whole file as text. Use `open` for one that may be large. */
  readText(path: string): Promise<string>;
  /**
   * Replaces a file in one step, keeping its mode, or appends to it. Makes missing folders, and
   * writes through a symbolic link. Resolves to the path as output should show it.
   */
  write(
    path: string,
    content: string | Uint8Array,
    options?: { readonly append?: boolean },
  ): Promise<{ readonly path: string }>;
  /**
   * What a folder holds, to `maxDepth` levels (default 1): files by name, then each folder and its
   * contents. Follows no link, and leaves out what the policy denies.
   */
  list(path: string, options?: { readonly maxDepth?: number }): AsyncIterable<FileEntry>;
}

export interface FileReader {
  /** In bytes, when it was opened. */
  readonly size: number;
  /** Puts the next bytes into `buffer` and resolves to how many; 0 at the end. */
  read(buffer: Uint8Array): Promise<number>;
  close(): Promise<void>;
}

export interface FileEntry {
  /** Relative to the workspace, or absolute where it lies outside. */
  readonly path: string;
  readonly type: "file" | "folder" | "link" | "other";
}
