import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { makeFolders } from "#support/folders";
import { pinByName } from "./pin.js";
import { resolvePath } from "./resolve-path.js";

// Linux rarely has a file system that ignores case, so there these look-ups act as they do on macOS.
vi.mock("node:fs", async (importOriginal) => {
  const fs = await importOriginal();
  if (process.platform === "darwin") return fs;
  const stored = (path) => path.replace(/\/ws\/src(?=\/|$)/i, "/ws/Src");
  return {
    ...fs,
    existsSync: (path) => fs.existsSync(stored(path)),
    lstatSync: (path, options) => fs.lstatSync(stored(path), options),
    realpathSync: Object.assign((path) => fs.realpathSync(path), {
      native: (path) => fs.realpathSync.native(stored(path)),
    }),
  };
});

test("a new file under a folder spelt in another case resolves to a folder that can be pinned", () => {
  const { ws } = makeFolders({ "Src/old.txt": "" });
  expect(existsSync(`${ws}/SRC/old.txt`)).toBe(true);
  const { named, real } = resolvePath(ws, "SRC/New.txt");
  expect([named, real]).toEqual([`${ws}/SRC/New.txt`, `${ws}/Src/New.txt`]);
  expect(pinByName(dirname(real)).stats.isDirectory()).toBe(true);
  expect(resolvePath(ws, "src/Deep/New.txt").real).toBe(`${ws}/Src/Deep/New.txt`);
});
