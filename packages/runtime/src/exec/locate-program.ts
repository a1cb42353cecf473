import { accessSync, constants, statSync } from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import { isWithin, peek, realOf } from "@yantra/workspace";
import { pathInView } from "@yantra/workspace/internal";

/** Throws where a shell would not find the program, or could not run it. In a draft, the workspace's programs are the draft's. */
export function locateProgram(name: string, cwd: string, workspaceDir: string): string {
  const isPath = name.includes("/");
  const files = (isPath ? [""] : (process.env.PATH ?? "").split(delimiter))
    .map((folder) => pathInView(workspaceDir, resolve(cwd, folder, name)))
    .filter(
      (path) => realOf(path) !== undefined && (isPath || peek(realOf(path) ?? path)?.isFile()),
    );
  const found = files.find((path) => isExecutable(realOf(path) ?? path));
  if (found) return found;
  const [problem, exitCode] =
    files.length > 0
      ? ["is not an executable file", 126]
      : [isPath ? "does not exist" : "is not on PATH", 127];
  throw Object.assign(new Error(`${JSON.stringify(name)} ${problem}.`), {
    name: "ProgramError",
    exitCode,
  });
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** What the sandbox must show of a program: its file or, for one from npm, the packages that it loads. */
export function filesOfProgram(path: string, workspaceDir: string): string[] {
  // An earlier run could have left a link there, and so have chosen what is shown.
  if ([path, realOf(dirname(path)) ?? path].some((it) => isWithin(workspaceDir, it))) return [];
  const packagesOf = (file: string): string | undefined =>
    /^.*?\/node_modules(?=\/)/.exec(file)?.[0];
  const real = realOf(path) ?? path;
  const isOnPath = (process.env.PATH ?? "").split(delimiter).includes(dirname(path));
  // The folders of PATH are shown anyway, with their links.
  return [packagesOf(real) ?? real, ...[packagesOf(path) ?? (isOnPath ? [] : path)].flat()];
}
