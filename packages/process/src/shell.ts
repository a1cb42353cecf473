import { findProgram, searchFolders } from "./find-program.js";

export interface Shell {
  readonly name: "bash" | "sh";
  readonly path: string;
  /** What comes before the command. */
  readonly args: readonly string[];
}

/** bash, since the policy's parser reads bash; `sh` where there is none. */
export function findShell(searchPath = "/usr/bin:/bin"): Shell {
  const path = findProgram("bash", "/", searchFolders(searchPath));
  return path
    ? { name: "bash", path, args: ["--noprofile", "--norc", "-c", "--"] }
    : { name: "sh", path: "/bin/sh", args: ["-c", "--"] };
}
