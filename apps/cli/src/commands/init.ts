import { chooseWorkspace, initConfig } from "@yantra/config";
import { createHost } from "@yantra/runtime";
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
  if (options.json) printJson({ file, profile });
  else
    print(
      `Wrote ${displayable(file)}, with the ${profile} profile. After a change that loosens its rules, run \`yantra trust\`.`,
    );
  return EXIT.done;
}
