import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { expandHome } from "@yantra/workspace";
import { ConfigError } from "./config-error.js";

/** The folder that was named or, if it is a sane choice, the current one. */
export function chooseWorkspace(named: string | undefined): string {
  const folder = expandHome(named ?? ".");
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new ConfigError(`The workspace ${JSON.stringify(folder)} is not a folder.`);
  }
  const real = realpathSync.native(folder);
  // MCP clients often start their servers in one of these, with nobody having chosen it.
  const tooWide = ["/", homedir()].filter(existsSync).map((path) => realpathSync.native(path));
  if (named === undefined && tooWide.includes(real)) {
    throw new ConfigError(
      `Not using ${real} as the workspace: the tools would reach all that is in it. Run this in ` +
        "a project's folder, or name the folder with --workspace.",
    );
  }
  return real;
}
