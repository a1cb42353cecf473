import { resolve } from "node:path";
import { WORKSPACE_CONFIG } from "@yantra/core/internal";
import { showControls } from "@yantra/text";
import { ConfigError } from "./config-error.js";
import { readFileLayer } from "./file-layer.js";
import type { Assignment } from "./layer.js";
import { userLocations } from "./locations.js";
import { loosening, merge } from "./merge.js";

/** A workspace's config file, and those of its settings that need trust, each as `key = value`. */
export interface TrustRequest {
  readonly file: string;
  readonly settings: readonly string[];
}

export type TrustPrompt = (request: TrustRequest) => boolean | Promise<boolean>;

/** Returns if all that `own` loosens is trusted, already or on being asked. Otherwise throws. */
export async function requireTrust(
  workspace: string,
  own: readonly Assignment[],
  earlier: readonly Assignment[],
  confirm: TrustPrompt | undefined,
): Promise<void> {
  const loosened = loosening(own, merge(earlier));
  if (loosened.length === 0) return;
  const { untrusted, saveTrust } = await import("./trust-store.js");
  const pending = untrusted(workspace, loosened);
  if (pending.length === 0) return;

  const request = { file: resolve(workspace, WORKSPACE_CONFIG), settings: pending.map(describe) };
  if (await confirm?.(request)) return saveTrust(workspace, loosened);
  throw new ConfigError(
    `${request.file} loosens the rules, and you have not trusted these settings:\n` +
      `${request.settings.map((line) => `  ${line}\n`).join("")}` +
      "If you agree to them, run `yantra trust` in that folder.",
  );
}

/** Trusts the workspace's `yantra.toml` as it is now, and says what that covers. */
export async function trustFolder(workspace: string): Promise<TrustRequest> {
  const file = resolve(workspace, WORKSPACE_CONFIG);
  const user = await readFileLayer(userLocations().configFile);
  const loosened = loosening((await readFileLayer(file)) ?? [], merge(user ?? []));
  await (await import("./trust-store.js")).saveTrust(workspace, loosened);
  return { file, settings: loosened.map(describe) };
}

function describe({ path, value }: Assignment): string {
  return showControls(`${path.join(".")} = ${JSON.stringify(value)}`, { oneLine: true });
}
