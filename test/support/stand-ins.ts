// Steps for `runPage` that put a shell script on the reader's PATH, in place of a program that a test cannot have.
import { chmodSync } from "node:fs";
import { makeFolders, writeFiles } from "./folders.js";
import { needPythonServers } from "./mounts.js";

const install =
  (name, script) =>
  ({ sh }) => {
    const { outside } = makeFolders();
    writeFiles(outside, { [`bin/${name}`]: `#!/bin/sh\n${script}\n` });
    chmodSync(`${outside}/bin/${name}`, 0o755);
    return sh(`export PATH="${outside}/bin:$PATH"`);
  };

export const installCodex = (script) => install("codex", script);

/** The real uvx would download a server. This one runs the copy that is installed. */
export const installUvx = (context) => install("uvx", `exec '${needPythonServers(context)}'/"$1"`);
