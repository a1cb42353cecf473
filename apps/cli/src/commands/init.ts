import { chooseWorkspace, excludeFromGit, initConfig } from "@yantra/config";
import { EXIT } from "../exit.js";
import type { GlobalOptions } from "../global-options.js";
import { initialProfile } from "../initial-profile.js";
import { displayable, print, printJson } from "../terminal.js";

export async function init(options: GlobalOptions): Promise<number> {
  const workspace = chooseWorkspace(options.workspace);
  const profile = await initialProfile(workspace, options);
  const file = await initConfig(workspace, profile);
  const isExcluded = excludeFromGit(file);
  if (options.json) printJson({ file, profile });
  else
    print(
      `Wrote ${displayable(file)}, with the ${profile} profile. After a change that loosens its rules, run \`yantra trust\`.${isExcluded ? "\nThe file is listed in .git/info/exclude, so git ignores it. To share it with your team, use `git add -f`." : ""}`,
    );
  return EXIT.done;
}
