import type { CallOptions } from "@yantra/core";
import type { Send } from "./connection.js";
import type { RemoteSessions } from "./remote-sessions.js";

type FileOptions = Pick<CallOptions, "sessionId" | "signal">;

/**
 * Whole files as raw bytes, under the server's policy and journal. `path` is relative to the workspace.
 * Each takes its place in the session's order as a call does, and rejects with a ServerError if refused.
 */
export interface RemoteFiles {
  download(path: string, options?: FileOptions): Promise<Uint8Array>;
  /** Makes or replaces the file. A string is sent as UTF-8. */
  upload(path: string, content: Uint8Array | Blob | string, options?: FileOptions): Promise<void>;
}

export function createRemoteFiles(send: Send, sessions: RemoteSessions): RemoteFiles {
  return {
    async download(path, options = {}): Promise<Uint8Array> {
      const route = routeTo(path);
      return sessions.inTurn("alone", options, async ({ headers, signal }) => {
        const response = await send("GET", route, { headers, signal });
        return new Uint8Array(await response.arrayBuffer());
      });
    },

    async upload(path, content, options = {}): Promise<void> {
      const route = routeTo(path);
      if (typeof content !== "string" && !ArrayBuffer.isView(content) && !(content instanceof Blob))
        throw new TypeError("A file's content must be a Uint8Array, a Blob or a string.");
      // A copy, since the caller might reuse its buffer during the wait.
      const body = new Blob([content as Blob], { type: "application/octet-stream" });
      await sessions.inTurn("alone", options, async ({ headers, signal }) =>
        (await send("PUT", route, { headers, signal, body })).arrayBuffer(),
      );
    },
  };
}

function routeTo(path: string): string {
  const names = path.split("/").filter((name) => name !== ".");
  // A URL resolves `..` itself, and would then name another route.
  if (names.length === 0 || names.some((name) => name === "" || name === ".."))
    throw new TypeError(
      `${JSON.stringify(path)} must be a file's path relative to the workspace, with no "..".`,
    );
  return `v1/files/${names.map(encodeURIComponent).join("/")}`;
}
