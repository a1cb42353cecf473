import type { Decision, PolicyRequest } from "@yantra/core";
import { pathBelow, SETTINGS_NAMES } from "@yantra/core/internal";
import { allow, ask, deny, quote } from "../decision.js";
import type { PathRules } from "../options.js";
import { compilePatterns, type PathMatcher } from "./patterns.js";

export type PathJudge = (
  access: "read" | "write",
  path: string,
  request: Pick<PolicyRequest, "workspaceDir" | "resolvePath" | "sandbox">,
) => Decision;

/** Whoever writes these decides what runs next: Yantra's settings, and git's hooks and config. */
const PROTECTED_NAMES: readonly string[] = [...SETTINGS_NAMES, ".git"];

const PERMITTED: Decision = allow("paths.granted", "The path lies within the permitted folders.");

export function createPathJudge(rules: PathRules): PathJudge {
  const denied = compilePatterns("policy.paths.deny", rules.deny);
  const asked = compilePatterns("policy.paths.ask", rules.ask);
  const readOnly = compilePatterns("policy.paths.read_only", rules.readOnly);
  const hasReadRules = Boolean(rules.deny?.length || rules.ask?.length);
  const protectedPaths = [...PROTECTED_NAMES, ...(rules.protect ?? [])];
  const otherNames = rules.protectNames ?? [];

  return (access, path, { workspaceDir, resolvePath, sandbox }) => {
    const { named, real, isFolder } = resolvePath(path);
    const inWorkspace = pathBelow(workspaceDir, real) !== undefined;
    const roots =
      inWorkspace || access === "write"
        ? [workspaceDir]
        : [
            ...(rules.extraRoots ?? []).map((root) => resolvePath(root).real),
            ...(sandbox ? [sandbox.tempDir] : []),
          ];
    if (!roots.some((root) => pathBelow(root, real) !== undefined)) {
      const refusal = outside(access, path, pathBelow(workspaceDir, named) !== undefined);
      const isMissing = access === "read" && sandbox && path.startsWith("/tmp/");
      return isMissing
        ? {
            ...refusal,
            reason: `This session's commands have left no such file in their own /tmp. ${refusal.reason}`,
          }
        : refusal;
    }

    if (access === "read" && !hasReadRules) return PERMITTED;

    // A rule holds for the name that was used as well as for the file behind it.
    const names = [pathBelow(workspaceDir, named), ...roots.map((root) => pathBelow(root, real))]
      .filter((name): name is string => Boolean(name))
      .map((name) => (isFolder ? `${name}/` : name));
    const match = (matcher: PathMatcher): string | undefined => {
      const pattern = names.map(matcher).find((found) => found !== undefined);
      return pattern === undefined ? undefined : `${quote(path)} matches ${quote(pattern)}`;
    };

    const denial = match(denied);
    if (denial) {
      return deny(
        "paths.deny",
        `${denial} in policy.paths.deny. Work without it, or ask the user to change that setting.`,
      );
    }
    if (access === "write") {
      const isAmong = (anywhere: readonly string[], paths: readonly string[]): boolean =>
        names.some((it) => hasName(it, anywhere)) ||
        paths.some((it) => pathBelow(resolvePath(it).real, real) !== undefined);
      if (isAmong(PROTECTED_NAMES, protectedPaths)) {
        return deny(
          "paths.protected",
          `${quote(path)} belongs to git's or Yantra's own set-up, which no setting lets a tool ` +
            "write. Use git commands for git, or ask the user to make the change.",
        );
      }
      if (isAmong(otherNames, otherNames)) {
        return deny(
          "paths.protected",
          `${quote(path)} belongs to the settings of a coding agent or an editor, which would run ` +
            "a hook from there outside the sandbox. Ask the user to make the change.",
        );
      }
      const refusal = match(readOnly);
      if (refusal) {
        return deny(
          "paths.read_only",
          `${refusal} in policy.paths.read_only. Write elsewhere, or ask the user to change that setting.`,
        );
      }
    }
    const question = match(asked);
    return question ? ask("paths.ask", `${question} in policy.paths.ask.`) : PERMITTED;
  };
}

function hasName(path: string, names: readonly string[]): boolean {
  const parts = path.toLowerCase().split("/");
  return names.some((name) => parts.includes(name.toLowerCase()));
}

function outside(access: "read" | "write", path: string, throughLink: boolean): Decision {
  const where = throughLink ? "leads through a link to a place outside" : "is outside";
  const remedy =
    access === "read"
      ? "add the folder to policy.paths.extra_roots"
      : "choose another --workspace (policy.paths.extra_roots grants reading only)";
  return deny(
    "paths.outside_workspace",
    `${quote(path)} ${where} the workspace. Use a path inside it, or ask the user to ${remedy}.`,
  );
}
