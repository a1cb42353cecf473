import { execFileSync } from "node:child_process";
import { existsSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { removeTree } from "./remove-tree.js";

test("removes a read-only tree that is deeper than a path can name, and follows no symlink", () => {
  const { ws, outside } = makeFolders();
  execFileSync("chmod", ["400", `${outside}/secret.txt`]);
  symlinkSync(`${outside}/secret.txt`, `${ws}/link`);
  execFileSync("mkdir", ["-p", `${"n".repeat(200)}/`.repeat(25)], { cwd: ws });
  execFileSync("chmod", ["-R", "a-w", ws]);
  removeTree(ws);
  expect([existsSync(ws), statSync(`${outside}/secret.txt`).mode & 0o777]).toEqual([false, 0o400]);
});
