import { appendFileSync, mkdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { chooseWorkspace, initConfig } from "@yantra/config";
import { createHost } from "@yantra/runtime";
import { projectRepository, readRegularFile } from "@yantra/workspace";
import { EXIT } from "../exit.js";
import type { GlobalOptions } from "../global-options.js";
import { displayable, print, printJson } from "../terminal.js";

export async function init(options: GlobalOptions): Promise<number> {
  const workspace = chooseWorkspace(options.workspace);
  const hasSandbox = await createHost()
    .findSandbox(workspace)
    .then(Boolean, () => false);
  const asked = (["strict", "read-only"] as const).find((name) => name === options.profile);
  const profile = asked ?? (hasSandbox ? "autonomous" : "strict");
  const file = await initConfig(workspace, profile);
  const isExcluded = excludeFromGit(file);
  if (options.json) printJson({ file, profile });
  else
    print(
      `Wrote ${displayable(file)}, with the ${profile} profile. After a change that loosens its rules, run \`yantra trust\`.${isExcluded ? "\ngit passes over it, by .git/info/exclude. To share it with your team, use `git add -f`." : ""}`,
    );
  return EXIT.done;
}

/** Commands cannot change the file, so once git tracks it, their checkouts cannot either. Returns whether it could. */
function excludeFromGit(file: string): boolean {
  const { store } = projectRepository(realpathSync.native(dirname(file)), homedir()) ?? {};
  if (!store) return false;
  const list = join(store, "info/exclude");
  const lines = readRegularFile(list, Number.POSITIVE_INFINITY)?.toString().split(/\r?\n/) ?? [""];
  try {
    mkdirSync(dirname(list), { recursive: true });
    if (!lines.includes(basename(file)))
      appendFileSync(list, `${lines.at(-1) ? "\n" : ""}${basename(file)}\n`);
    return true;
  } catch {
    // git in the sandbox passes over the file anyway.
    return false;
  }
}
