import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { replaceFile, withLockedFile } from "@yantra/workspace/internal";
import { ConfigError } from "./config-error.js";
import { editSettings } from "./edit/settings-editor.js";
import { locate } from "./locate.js";
import { userLocations } from "./locations.js";

/**
 * Adds a name to `plugins` in the user's own config, or takes it out, and changes nothing else in the file.
 * Resolves to whether that was a change. Rejects with a ConfigError.
 */
export async function setUserPlugin(name: string, isEnabled: boolean): Promise<boolean> {
  const { configFile } = userLocations();
  try {
    const exists = existsSync(configFile);
    const editor = await editSettings(
      configFile,
      exists ? readFileSync(configFile) : new Uint8Array(),
    );
    const listed = (): unknown[] => [editor.get(["plugins"]) ?? []].flat();
    if (listed().includes(name) === isEnabled) return false;
    if (!editor.get(["plugins"])) await editor.set(["plugins"], [name]);
    else if (isEnabled) await editor.set(["plugins", listed().length], name);
    else
      while (listed().includes(name))
        await editor.set(["plugins", listed().indexOf(name)], undefined);
    mkdirSync(dirname(configFile), { recursive: true });
    // Through a link, as to a folder of dotfiles.
    await withLockedFile(locate(configFile, "/"), {}, (file) => replaceFile(file, editor.bytes()));
    return true;
  } catch (error) {
    throw new ConfigError(
      `Cannot change \`plugins\` in ${configFile}: ${(error as Error).message}`,
    );
  }
}
