import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

export interface Shell {
  readonly name: "bash" | "sh";
  readonly path: string;
  /** What comes before the command. */
  readonly args: readonly string[];
}

/** bash, since the policy's parser reads bash; `sh` where there is none. */
export function findShell(searchPath = "/usr/bin:/bin"): Shell {
  const path = searchPath
    .split(delimiter)
    // A relative entry would be looked up in the workspace, where the model can write.
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, "bash"))
    .find((candidate) => existsSync(candidate));
  return path
    ? { name: "bash", path, args: ["--noprofile", "--norc", "-c", "--"] }
    : { name: "sh", path: "/bin/sh", args: ["-c", "--"] };
}
