import { statSync } from "node:fs";
import { dirname } from "node:path";
import type { GlobQuery, GlobResult } from "@yantra/core";
import { resolvePath, shownPath } from "@yantra/workspace/internal";
import { atPath, type Target } from "../files/at-path.js";
import type { Scope } from "../scope.js";
import { compileGlob } from "./compile-glob.js";
import { enterFolder, verdictOn } from "./folder.js";
import { createLeftOutCheck } from "./left-out.js";
import { splitExisting } from "./split-existing.js";
import { walk } from "./walk.js";

export function glob(scope: Scope, path: string, query: GlobQuery): Promise<GlobResult> {
  const deadline = performance.now() + query.timeLimitMs;
  const wantsFolders = query.pattern.endsWith("/");

  return atPath(scope, "read", path, async (root) => {
    enterFolder(scope.workspaceDir, root);
    const { base, rest } = splitExisting(root.real, query.pattern);
    const start = base === "" ? root : targetAt(scope, `${root.named}/${base}`);
    const verdict = await verdictOn(scope, start);
    const isInClosedFolder =
      verdict === "ask" &&
      (await verdictOn(scope, targetAt(scope, dirname(start.named)))) !== "allow";
    if (verdict === "deny" || isInClosedFolder) return { paths: [] };
    if (rest === "") return { paths: [start.isFolder ? `${start.shown}/` : start.shown] };
    if (verdict === "ask" || !start.isFolder) return { paths: [] };

    const fold = (text: string): string => (query.ignoreCase ? text.toLowerCase() : text);
    const matches = compileGlob(fold(rest));
    const maxDepth = rest.includes("**") ? Number.POSITIVE_INFINITY : rest.split("/").length;
    const paths: string[] = [];
    let isLate = false;
    for await (const { target, type } of walk(scope, enterFolder(scope.workspaceDir, start), {
      isLeftOut: createLeftOutCheck(query.includeIgnored),
      wanted: (entry) =>
        !isLate && (entry.type === "folder") === wantsFolders && matches(fold(entry.relative)),
      enters: ({ relative }) => {
        if (relative.split("/").length >= maxDepth) return false;
        isLate ||= performance.now() > deadline;
        return !isLate;
      },
    })) {
      if (type === "link" && !(await leadsToFile(scope, target))) continue;
      if (paths.length === query.limit) return { paths, cutBy: "limit" };
      paths.push(wantsFolders ? `${target.shown}/` : target.shown);
    }
    return isLate ? { paths, cutBy: "time" } : { paths };
  });
}

function targetAt({ workspaceDir }: Scope, path: string): Target {
  const resolved = resolvePath(workspaceDir, path);
  return { shown: shownPath(workspaceDir, resolved), ...resolved };
}

/** Whether a link is the name of a file that could be read. */
async function leadsToFile(scope: Scope, link: Target): Promise<boolean> {
  try {
    const resolved = resolvePath(scope.workspaceDir, link.named);
    const effect = { kind: "read", path: link.named } as const;
    const { verdict } = await scope.decide({ effect, resolved, unforeseen: true });
    return verdict !== "deny" && statSync(resolved.real).isFile();
  } catch {
    return false;
  }
}
