import { chooseWorkspace, initConfig } from "@yantra/runtime/internal";
import { EXIT } from "../exit.js";
import type { GlobalOptions } from "../global-options.js";
import { displayable, print, printJson } from "../terminal.js";

export async function init(options: GlobalOptions): Promise<number> {
  const file = await initConfig(chooseWorkspace(options.workspace));
  if (options.json) printJson({ file });
  else
    print(
      `Wrote ${displayable(file)}. After a change that loosens its rules, run \`yantra trust\`.`,
    );
  return EXIT.done;
}
