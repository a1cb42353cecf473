import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { WORKSPACE_CONFIG } from "@yantra/core/internal";
import { editSettings } from "./edit/settings-editor.js";
import { trustFolder } from "./trust.js";

/**
 * Sets `memory.embedding.backend` in `named`, or else in the workspace's file, and changes nothing else in
 * it. The caller must have just loaded the file, since it is trusted again. Resolves to its path, or to undefined
 * if it is laid out in a way that this cannot add to.
 */
export async function turnOnLocalEmbedder(
  workspace: string,
  named?: string,
): Promise<string | undefined> {
  const file = named ?? resolve(workspace, WORKSPACE_CONFIG);
  const changed = await withLocalBackend(
    existsSync(file) ? readFileSync(file) : new Uint8Array(),
  ).catch(() => undefined);
  if (!changed) return undefined;
  writeFileSync(file, changed);
  if (named === undefined) await trustFolder(workspace);
  return file;
}

async function withLocalBackend(bytes: Uint8Array): Promise<Uint8Array> {
  const editor = await editSettings(WORKSPACE_CONFIG, bytes);
  await editor.set(["memory", "embedding", "backend"], "local");
  return editor.bytes();
}
