// What setup does to Yantra's own settings.

import { join } from "node:path";
import { WORKSPACE_CONFIG } from "@yantra/core/internal";
import { editSettings } from "../edit/settings-editor.js";
import { readFileLayer } from "../file-layer.js";
import { initialConfig, type Profile } from "../init.js";
import type { Assignment } from "../layer.js";
import { userLocations } from "../locations.js";
import { loosening, merge } from "../merge.js";
import { planAdding } from "./plan-file.js";
import type { FileRecord } from "./record.js";
import type { Wanted } from "./steps.js";

const PROTECT: Wanted = { path: ["policy", "paths", "protect_clients"], value: true };
/** Some clients cut a longer result, and with it the note that says how to read on. */
const LIMIT: Wanted = { path: ["tools", "max_output_bytes"], value: 32_768 };

/** Both settings tighten the rules, so a file that is there needs no new trust, and gets none. */
export async function planOwnSettings(
  workspace: string,
  profile: Profile,
  earlier: FileRecord | undefined,
): Promise<Awaited<ReturnType<typeof planAdding>> & { needsTrust: boolean }> {
  const user = (await readFileLayer(userLocations().configFile)) ?? [];
  const isUsers = (key: string): boolean => user.some(({ path }) => path.join(".") === key);
  const hasLimit = isUsers(LIMIT.path.join("."));
  // A new file leaves in force what the user has chosen for all projects.
  const blank = await editSettings(
    WORKSPACE_CONFIG,
    Buffer.from(initialConfig(isUsers("profile") ? "strict" : profile)),
  );
  if (hasLimit) await blank.set(LIMIT.path, undefined);

  const plan = await planAdding(
    workspace,
    WORKSPACE_CONFIG,
    (get) => (hasLimit || get(LIMIT.path) !== undefined ? [PROTECT] : [PROTECT, LIMIT]),
    earlier,
    blank.bytes(),
  );
  // This throws for settings with which the server would not start.
  const own: Assignment[] = (await readFileLayer(join(workspace, WORKSPACE_CONFIG))) ?? [];
  const { untrusted } = await import("../trust-store.js");
  return { ...plan, needsTrust: untrusted(workspace, loosening(own, merge(user))).length > 0 };
}
