import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { chooseWorkspace } from "@yantra/config";
import { EXIT, UsageError } from "../../exit.js";
import type { GlobalOptions } from "../../global-options.js";
import { displayable, print, printJson } from "../../terminal.js";
import { pluginFiles } from "./template.js";

const PACKAGE_NAME = /^(@[a-z0-9][a-z0-9._-]*\/)?[a-z0-9][a-z0-9._-]{0,99}$/;

export function newPlugin(options: GlobalOptions, name: string): number {
  if (!PACKAGE_NAME.test(name)) {
    throw new UsageError(
      `${JSON.stringify(name)} cannot name a package. Use lower-case letters, digits and hyphens, as in yantra-plugin-jira.`,
    );
  }
  const folder = join(chooseWorkspace(options.workspace ?? "."), basename(name));
  if (existsSync(folder)) throw new UsageError(`${folder} already exists, and was left as it is.`);
  for (const [file, text] of Object.entries(pluginFiles(name))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  if (options.json) printJson({ name, folder });
  else
    print(
      displayable(
        `Made ${relative(".", folder)}. Its README says how to install, test and load it.`,
      ),
    );
  return EXIT.done;
}
