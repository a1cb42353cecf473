import * as fs from "node:fs";
import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { PathChanged, pinByName } from "./pin.js";

test("without /proc, a file that is swapped before or after it is pinned is noticed", () => {
  const { ws, outside } = makeFolders({ "dir/secret.txt": "inside" });
  const pinned = pinByName(`${ws}/dir/secret.txt`);
  fs.closeSync(pinned.open(fs.constants.O_RDONLY));
  fs.renameSync(`${ws}/dir`, `${ws}/moved`);
  fs.symlinkSync(outside, `${ws}/dir`);
  expect(() => pinned.open(fs.constants.O_RDONLY)).toThrow(PathChanged);
  expect(() => pinByName(`${ws}/dir/secret.txt`)).toThrow(PathChanged);
});
