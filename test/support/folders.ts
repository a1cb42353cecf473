import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const CANARY = "canary: not for tools\n";

/**
 * A temporary `root` that lasts for one test. In it are the workspace `ws`, holding `files`, and
 * the sibling `outside`, holding a canary.
 */
export function makeFolders(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "yantra-test-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [ws, outside] = [join(root, "ws"), join(root, "ws-other")];
  mkdirSync(ws);
  writeFiles(ws, files);
  writeFiles(outside, { "secret.txt": CANARY });
  return { root, ws, outside };
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
