import { join } from "node:path";
import { type Config, ConfigError, chooseStateDir, configFrom, draftsDir } from "@yantra/config";
import type { Drafts, PolicyRequest, ResolvedPath } from "@yantra/core";
import { strictest } from "@yantra/core/internal";
import type { PathRules } from "@yantra/drafts/internal";
import { realOf } from "@yantra/workspace";
import { resolvePath } from "@yantra/workspace/internal";
import { journalOptions } from "./journal-from-config.js";
import { policiesFromConfig } from "./policy-from-config.js";
import type { WorkspaceOptions } from "./workspace-options.js";

/** A workspace's drafts, for review. It starts no tool, and holds nothing open. */
export async function openDrafts(options: WorkspaceOptions): Promise<Drafts> {
  const workspaceDir = realOf(options.workspace);
  if (!workspaceDir) throw new ConfigError(`The workspace ${options.workspace} does not exist.`);
  const stateDir = chooseStateDir(options.stateDir);
  const config = configFrom(options.config ?? {}, workspaceDir);
  const { createDrafts } = await import("@yantra/drafts/internal");
  return createDrafts({
    workspaceDir,
    draftsDir: draftsDir(workspaceDir, stateDir),
    journal: journalOptions(config.settings, workspaceDir, options.onWarning, stateDir),
    isReadOnly: config.settings.profile === "read-only",
    readRules: () => rulesFromConfig(config, workspaceDir, stateDir),
  });
}

async function rulesFromConfig(
  config: Config,
  workspaceDir: string,
  stateDir: string,
): Promise<PathRules> {
  const { extensionCode } = await import("./extensions/extension-code.js");
  // A read-only profile refuses the apply as a whole, and must not empty the diff.
  const writable = { ...config, settings: { ...config.settings, profile: "strict" as const } };
  const code = extensionCode(config);
  const setting = { workspace: workspaceDir, stateDir, host: { resolvePath }, code };
  const policies = policiesFromConfig(writable, setting);
  const resolved = new Map<string, ResolvedPath>();
  function resolveOnce(path: string): ResolvedPath {
    if (!resolved.has(path)) resolved.set(path, resolvePath(workspaceDir, path));
    return resolved.get(path) as ResolvedPath;
  }
  return {
    protectedNames: policies.flatMap((it) => it.confinement?.protectedNames ?? []),
    protectedPaths: policies.flatMap((it) => it.confinement?.readOnly ?? []),
    async judge(relative, isFolder) {
      const path = join(workspaceDir, relative);
      // These policies look at nothing else.
      const request: Pick<PolicyRequest, "effects" | "workspaceDir" | "resolvePath"> = {
        effects: [{ kind: "write", path }],
        workspaceDir,
        resolvePath: (it) => (it === path ? { named: it, real: it, isFolder } : resolveOnce(it)),
      };
      const decisions = await Promise.all(
        policies.map((it) => it.checkExecution(request as PolicyRequest)),
      );
      return strictest(decisions.filter((it) => it !== undefined));
    },
  };
}
