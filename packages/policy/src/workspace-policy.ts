import type { Decision, Effect, PolicyRequest, SecurityPolicy } from "@yantra/core";
import { pathBelow, strictest } from "@yantra/core/internal";
import { checkOptions } from "./check-options.js";
import { confinementOf } from "./confinement.js";
import { allow, deny, quote } from "./decision.js";
import { compileHostRules } from "./hosts/host-rules.js";
import type { WorkspacePolicyOptions } from "./options.js";
import { createPathJudge } from "./paths/judge-path.js";
import { compileCommandLists } from "./shell/command-lists.js";

const READ_ONLY: Decision = deny(
  "read_only",
  "This workspace is read-only: nothing may be changed or run. Describe the change instead, " +
    "or ask the user to choose another `profile`.",
);

/** The default policy: containment, then the path, command and host rules. Throws for a bad rule. */
export function createWorkspacePolicy(options: WorkspacePolicyOptions = {}): SecurityPolicy {
  checkOptions(options);
  const judgePath = createPathJudge(options.paths ?? {});
  const commandLists = compileCommandLists(options.shell ?? {});
  const hostRules = compileHostRules(options.hosts ?? {});

  async function judge(effect: Effect, request: PolicyRequest): Promise<Decision> {
    if (options.readOnly && changesSomething(effect)) return READ_ONLY;
    switch (effect.kind) {
      case "read":
      case "write":
        return judgePath(effect.kind, effect.path, request);
      case "exec": {
        const { judgeCommand } = await import("./shell/judge-command.js");
        const { cwd = "." } = effect;
        const place = effect.cwd === undefined ? undefined : request.resolvePath(cwd).real;
        const decision = judgeCommand(effect.command, {
          folder: place && (pathBelow(request.workspaceDir, place) ?? place),
          lists: commandLists,
          allowOperators: options.shell?.allowOperators ?? false,
          allowAny: options.shell?.allowAny ?? false,
          shell: request.shell,
          judgeRedirect: (access, path) => judgePath(access, path, request),
        });
        const ofFolder = place === undefined ? decision : judgePath("read", cwd, request);
        return ofFolder.verdict === "allow" || decision.verdict === "deny" ? decision : ofFolder;
      }
      case "net": {
        const { judgeUrl } = await import("./hosts/judge-url.js");
        return judgeUrl(effect.url, effect.address, hostRules, request);
      }
      case "use":
        return allow("service", `The service ${quote(effect.service)} may be used.`);
      default:
        return deny("unknown_effect", "The tool declares an effect that this policy cannot judge.");
    }
  }

  return {
    replacesDefault: true,
    confinement: confinementOf(options),
    async checkExecution(request: PolicyRequest): Promise<Decision | undefined> {
      const decisions: Decision[] = [];
      for (const effect of request.effects) decisions.push(await judge(effect, request));
      return strictest(decisions);
    },
  };
}

function changesSomething(effect: Effect): boolean {
  if (effect.kind === "net") return !["GET", "HEAD"].includes(effect.method.toUpperCase());
  if (effect.kind === "use") return effect.access !== "read";
  return effect.kind !== "read";
}
