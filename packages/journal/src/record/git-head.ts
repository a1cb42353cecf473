import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { peek } from "../disk-state.js";

/** The branch and the commit that the workspace's repository is on, read without git. */
export function readHead(workspaceDir: string): string | undefined {
  let top = workspaceDir;
  while (top !== "/" && !peek(join(top, ".git"))) top = dirname(top);
  const gitDir = resolve(top, textOf(join(top, ".git"))?.replace("gitdir: ", "") ?? ".git");
  const head = textOf(join(gitDir, "HEAD"));
  if (!head?.startsWith("ref: ")) return head?.slice(0, 12);

  const ref = head.slice("ref: ".length);
  const store = resolve(gitDir, textOf(join(gitDir, "commondir")) ?? ".");
  const packed = (): string | undefined =>
    textOf(join(store, "packed-refs"))
      ?.split("\n")
      .find((line) => line.endsWith(` ${ref}`));
  const commit = /^[\da-f]{12}/.exec(textOf(join(store, ref)) ?? packed() ?? "")?.[0];
  return commit && `${ref.replace("refs/heads/", "")} at ${commit}`;
}

function textOf(path: string): string | undefined {
  try {
    return peek(path)?.isFile() ? readFileSync(path, "utf8").trim() : undefined;
  } catch {
    return undefined;
  }
}
