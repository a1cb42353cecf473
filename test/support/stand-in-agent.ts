import { chmodSync } from "node:fs";
import { makeFolders, writeFiles } from "./folders.js";

/** A step for `runPage` that puts this shell script on the reader's PATH, as `codex`. */
export const installCodex =
  (script) =>
  ({ sh }) => {
    const { outside } = makeFolders();
    writeFiles(outside, { "bin/codex": `#!/bin/sh\n${script}\n` });
    chmodSync(`${outside}/bin/codex`, 0o755);
    return sh(`export PATH="${outside}/bin:$PATH"`);
  };
