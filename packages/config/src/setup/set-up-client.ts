import { readdirSync, rmdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { WORKSPACE_CONFIG } from "@yantra/core/internal";
import { openText, unifiedDiff } from "@yantra/text";
import { realOf } from "@yantra/workspace";
import { ConfigError } from "../config-error.js";
import { excludeFromGit, isExcludedFromGit, stopExcludingFromGit } from "../git-exclude.js";
import type { Profile } from "../init.js";
import { labelStateFolder } from "../state-folders.js";
import { trustFolder } from "../trust.js";
import { planAdding, planRemoving } from "./plan-file.js";
import { planOwnSettings } from "./plan-own-settings.js";
import { type FileChange, isSame, writeProjectFiles } from "./project-files.js";
import { RECIPES, type Server } from "./recipes.js";
import { readRecord } from "./record.js";

interface Options {
  /** Its real path. */
  readonly workspace: string;
  readonly client: string;
  readonly dryRun?: boolean;
}

export interface SetupReport {
  readonly files: readonly {
    /** In the workspace. */
    readonly path: string;
    readonly change: "created" | "modified" | "deleted";
    /** The hunks of a unified diff. */
    readonly diff: string;
  }[];
  /** The client's built-in tools that are now off, and what still acts outside Yantra. */
  readonly switchedOff: readonly string[];
  readonly remaining: readonly string[];
  readonly notes: readonly string[];
}

/**
 * Makes the project's settings for a client start `server`, and protects them. `profile` is for a new `yantra.toml`.
 * Rejects with a ConfigError, having changed no file.
 */
export async function setUpClient(
  options: Options & { readonly server: Server; readonly profile: Profile },
): Promise<SetupReport> {
  const { workspace, client, server, profile, dryRun } = options;
  const { files, switchedOff, remaining, overrides, ...recipe } = recipeFor(client);
  if (workspace === realOf(homedir()))
    throw new ConfigError(
      "In your home folder, these files would be the client's settings for every project. Run this in a project's folder.",
    );
  const record = readRecord(workspace);
  const notes = [...recipe.notes];
  const plans = [];
  for (const [name, wanted] of Object.entries(files(server, workspace))) {
    const plan = await planAdding(workspace, name, wanted, record[name]);
    plans.push(plan);
    for (const key of overrides?.(plan.get) ?? [])
      notes.push(`${key} in ${name} switches built-in tools on again. Remove it.`);
  }
  const own = await planOwnSettings(workspace, profile, record[WORKSPACE_CONFIG]);
  const ownFile = join(workspace, WORKSPACE_CONFIG);
  if (own.needsTrust)
    notes.push(
      `${WORKSPACE_CONFIG} loosens rules, and no tool runs until you trust that. Read it, and run \`yantra trust\`.`,
    );
  plans.push(own);
  for (const { name, before, record: entry } of plans) {
    const excludes = name === WORKSPACE_CONFIG && !before && !isExcludedFromGit(ownFile);
    const clients = [...new Set([...(record[name]?.clients ?? []), client])];
    record[name] = { ...entry, clients, isExcluded: entry.isExcluded || excludes };
  }

  const changes = plans.filter(({ before, after }) => !isSame(before, after));
  if (!dryRun) {
    await writeProjectFiles(workspace, changes, record);
    labelStateFolder(workspace, undefined, false);
    if (!own.before) {
      await trustFolder(workspace);
      excludeFromGit(ownFile);
    }
  }
  return { files: await describe(changes), switchedOff, remaining, notes };
}

/** Takes off what `setUpClient` added. `yantra.toml` is changed back with the last client. */
export async function removeClientSetup(options: Options): Promise<SetupReport> {
  const { workspace, client, dryRun } = options;
  recipeFor(client);
  const record = readRecord(workspace);
  const entries = Object.entries(record).filter(([, it]) => it.clients.includes(client));
  const notes: string[] = [];
  if (entries.length === 0)
    notes.push(
      `There is no record of \`yantra setup ${client}\` in this folder. If it ran elsewhere, edit the client's settings by hand.`,
    );
  const plans = [];
  for (const [name, entry] of entries) {
    const clients = entry.clients.filter((it) => it !== client);
    if (clients.length > 0) {
      record[name] = { ...entry, clients };
      notes.push(`${name} stays as it is, for ${clients.join(" and ")}.`);
      continue;
    }
    const plan = await planRemoving(workspace, name, entry);
    plans.push({ ...plan, entry });
    delete record[name];
    for (const key of plan.left) notes.push(`${key} stays in ${name}, since it has been changed.`);
  }

  const changes = plans.filter(({ before, after }) => !isSame(before, after));
  if (!dryRun && entries.length > 0) {
    await writeProjectFiles(workspace, changes, record);
    for (const { name, entry } of plans.filter(({ after }) => !after)) {
      const file = join(workspace, name);
      if (entry.madeFolder && realOf(dirname(file)) && readdirSync(dirname(file)).length === 0)
        rmdirSync(dirname(file));
      if (entry.isExcluded) stopExcludingFromGit(file);
      // With no file, this forgets the trust that the file had.
      if (name === WORKSPACE_CONFIG) await trustFolder(workspace);
    }
  }
  return { files: await describe(changes), switchedOff: [], remaining: [], notes };
}

function recipeFor(client: string): (typeof RECIPES)[string] {
  const recipe = Object.hasOwn(RECIPES, client) ? RECIPES[client] : undefined;
  if (recipe) return recipe;
  throw new ConfigError(
    `There is no client ${JSON.stringify(client)}. The clients: ${Object.keys(RECIPES).join(", ")}.`,
  );
}

function describe(changes: readonly FileChange[]): Promise<SetupReport["files"]> {
  const textOf = async (bytes: Uint8Array | undefined): Promise<string> =>
    (bytes && (await openText(bytes))?.text) ?? "";
  return Promise.all(
    changes.map(async ({ name, before, after }) => ({
      path: name,
      change: !before ? "created" : after ? "modified" : "deleted",
      diff: await unifiedDiff(await textOf(before), await textOf(after)),
    })),
  );
}
