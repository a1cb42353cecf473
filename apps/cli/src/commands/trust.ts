import { chooseWorkspace, trustFolder } from "@yantra/config";
import { EXIT } from "../exit.js";
import type { GlobalOptions } from "../global-options.js";
import { displayable, indent, print, printJson } from "../terminal.js";

export async function trust(options: GlobalOptions): Promise<number> {
  const { file, settings } = await trustFolder(chooseWorkspace(options.workspace));
  if (options.json) printJson({ file, settings });
  else if (settings.length === 0) print("Nothing in this folder needs trust.");
  else print(`Trusted in ${displayable(file)}:\n${indent(settings.join("\n"), 2)}`);
  return EXIT.done;
}
