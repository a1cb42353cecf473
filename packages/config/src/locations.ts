import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

export const WORKSPACE_CONFIG = "yantra.toml";

/** Where the user's own config and Yantra's state belong, by the XDG rules. Neither need exist. */
export function userLocations(): { readonly configFile: string; readonly stateDir: string } {
  const base = (variable: string, fallback: string): string => {
    const folder = process.env[variable] ?? "";
    return isAbsolute(folder) ? folder : join(homedir(), fallback);
  };
  return {
    configFile: join(base("XDG_CONFIG_HOME", ".config"), "yantra", "config.toml"),
    stateDir: join(base("XDG_STATE_HOME", ".local/state"), "yantra"),
  };
}

/** Settings and an MCP client's arguments pass through no shell that would do this. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=\/|$)/, () => homedir());
}
