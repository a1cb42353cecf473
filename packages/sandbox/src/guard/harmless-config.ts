import { resolve } from "node:path";
import { isWithin, realOf } from "@yantra/workspace";
import { ownPath, pathInView } from "@yantra/workspace/internal";

/** Settings that run nothing and point nowhere, whatever their value. */
const PLAIN = new RegExp(
  `^(${[
    String.raw`user\.(name|email)`,
    String.raw`core\.(repositoryformatversion|filemode|logallrefupdates|ignorecase|precomposeunicode|symlinks|autocrlf|eol|quotepath|sparsecheckout(cone)?)`,
    String.raw`branch\..+\.(merge|rebase|description|vscode-merge-base)`,
    String.raw`remote\..+\.(fetch|tagopt|prune|promisor|partialclonefilter)`,
    String.raw`submodule\.(.+\.)?(active|branch)`,
    String.raw`extensions\.(objectformat|refstorage|worktreeconfig)`,
    String.raw`(advice|color)\..+`,
    String.raw`init\.defaultbranch|pull\.(rebase|ff)|push\.(default|autosetupremote)|fetch\.prune`,
    String.raw`merge\.(conflictstyle|ff)|rebase\.auto(stash|squash)|gc\.auto|index\.sparse`,
    String.raw`(commit|tag)\.gpgsign|lfs\.(repositoryformatversion|.+\.(access|locksverify))`,
  ].join("|")})$`,
);

const SERVER_URL = /^((https?|ssh|git):\/\/\w|\w[\w.-]*@\w[\w.-]*:)[^\s]*$/;

export interface ConfigChange {
  readonly key: string;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** Whether git, run outside the sandbox, would run nothing more and go nowhere else for it. */
export function isHarmless(
  { key, before, after }: ConfigChange,
  gitDir: string,
  workspaceDir: string,
): boolean {
  const isInside = (path: string): boolean =>
    isWithin(workspaceDir, realOf(pathInView(gitDir, resolve(gitDir, path))) ?? "/");
  if (PLAIN.test(key)) return true;
  if (/^branch\..+\.(push)?remote$/.test(key))
    return after.every((name) => /^(\.|\w[\w.-]*)$/.test(name));
  // Moving a submodule changes it, and taking one out drops it.
  if (key === "core.worktree") return after.every(isInside);
  // These may be made or dropped, but not pointed elsewhere.
  if (before.length > 0 && after.length > 0) return false;
  if (/^(remote|submodule)\..+\.url$/.test(key)) {
    // A folder will do too, but for the private home, where a command can keep hooks unseen.
    return after.every(
      (url) =>
        SERVER_URL.test(url) ||
        (/^\.{0,2}\//.test(url) &&
          !/\/yantra\/workspaces\//.test(realOf(resolve(ownPath(gitDir), "..", url)) ?? url)),
    );
  }
  return key === "core.bare";
}
