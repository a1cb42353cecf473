import type {
  Decision,
  Effect,
  PolicyRequest,
  ResolvedPath,
  SecurityPolicy,
  Tool,
} from "@yantra/core";
import { pathBelow } from "@yantra/core/internal";
import type { Host } from "@yantra/host";
import type { HostCall, SessionView, Use } from "@yantra/host/internal";
import { consult, refuseBadEffects } from "./consult.js";
import { ownerOf } from "./owners.js";

/** The policy's answer to a call, and what follows from it while the call runs. */
export interface Judgement {
  readonly decision: Decision;
  /** For the host, and only once the call is allowed or approved. */
  readonly grant: Pick<HostCall, "judged" | "decide" | "view"> & {
    /** The policy's answer to something that the call did not declare. */
    ask(effects: readonly Effect[], resolvePath?: Resolve): Promise<Decision>;
  };
}

export interface Authority {
  readonly workspaceDir: string;
  readonly host: Host;
  readonly policies: readonly SecurityPolicy[];
}

const GRANTED: Decision = {
  verdict: "allow",
  rule: "granted",
  reason: "The call was granted this.",
};

/** No policy can waive this. */
const LEAVES_SANDBOX: Decision = {
  verdict: "ask",
  rule: "sandbox.outside",
  reason: "The command would run outside the sandbox, with all of the user's rights.",
};

export async function judge(
  tool: Tool,
  call: Pick<PolicyRequest, "input" | "effects" | "sessionId">,
  { workspaceDir, host, policies }: Authority,
  view: () => SessionView | undefined,
): Promise<Judgement> {
  // Each path is resolved once, so that what is granted is the very place that was judged.
  const judged = new Map<string, ResolvedPath>();
  const resolveOnce = (path: string): ResolvedPath => {
    const place = judged.get(path) ?? host.resolvePath(workspaceDir, path, view());
    judged.set(path, place);
    return place;
  };
  const { input, sessionId } = call;
  const { shell } = host;
  const pluginHosts = ownerOf(tool)?.hosts;
  const ask = (
    effects: readonly Effect[],
    resolvePath = resolveOnce,
    standing: Pick<PolicyRequest, "isFollowUp" | "pluginHosts"> = { isFollowUp: true },
  ): Promise<Decision> =>
    consult(policies, {
      tool,
      input,
      effects,
      sessionId,
      shell,
      ...pathsForPolicy(host, workspaceDir, resolvePath),
      sandbox: view()?.sandbox,
      ...standing,
    });

  async function decide(use: Use): Promise<Decision> {
    const { effect, resolved, unforeseen } = use;
    // A plugin's hosts are for its own requests, and not for a command that its tool runs.
    const isBeyondPlugin = effect.kind === "net" && !use.isRequest && pluginHosts?.length;
    const standing = { isFollowUp: true, pluginHosts: isBeyondPlugin ? undefined : pluginHosts };
    const covering = isBeyondPlugin
      ? []
      : call.effects.filter((declared) => covers(declared, use, resolveOnce, host));
    if (covering.length === 0 && !unforeseen) return undeclared(tool.name, effect);
    if (covering.some((declared) => isJudgedAlready(declared, use, resolveOnce))) return GRANTED;

    const usedPath = "path" in effect ? effect.path : undefined;
    const decision = await ask(
      [effect],
      (path) => (path === usedPath && resolved) || resolveOnce(path),
      standing,
    );
    if (decision.verdict !== "ask") return decision;
    // The user has said yes to the declared effect if it, too, needed approval.
    if (covering.length > 0 && (await ask(covering, resolveOnce, standing)).verdict === "ask")
      return GRANTED;
    return {
      ...decision,
      reason: `${decision.reason} It needs approval: ask for it in a call of its own.`,
    };
  }

  const grant = { judged, decide, ask, view };
  const refusal = refuseBadEffects(tool, call.effects);
  if (refusal) return { decision: refusal, grant };
  for (const effect of call.effects) {
    if ("path" in effect) resolveOnce(effect.path);
    else if (effect.kind === "exec" && effect.cwd !== undefined) resolveOnce(effect.cwd);
  }
  const decision = await ask(call.effects, resolveOnce, { pluginHosts });
  const leaves = call.effects.some((effect) => effect.kind === "exec" && effect.outsideSandbox);
  return { decision: leaves && decision.verdict !== "deny" ? LEAVES_SANDBOX : decision, grant };
}

type Resolve = (path: string) => ResolvedPath;

/** A policy sees a draft at the workspace's own path, so that a rule with a full path holds there too. */
export function pathsForPolicy(
  { ownPath }: Host,
  workspaceDir: string,
  resolvePath: Resolve,
): Pick<PolicyRequest, "workspaceDir" | "resolvePath"> {
  if (!ownPath || ownPath(workspaceDir) === workspaceDir) return { workspaceDir, resolvePath };
  return {
    workspaceDir: ownPath(workspaceDir),
    resolvePath(path): ResolvedPath {
      const { named, real, isFolder } = resolvePath(path);
      return { named: ownPath(named), real: ownPath(real), isFolder };
    },
  };
}

function covers(
  declared: Effect,
  { effect, resolved, unforeseen }: Use,
  resolveOnce: Resolve,
  { ownPath = (path) => path }: Host,
): boolean {
  if (declared.kind === "exec" && effect.kind === "exec")
    return (
      declared.command === effect.command &&
      declared.cwd === effect.cwd &&
      (["background", "outsideSandbox", "tty", "keepState"] as const).every(
        (flag) => !declared[flag] === !effect[flag],
      )
    );
  if (declared.kind === "use" && effect.kind === "use")
    return (
      declared.service === effect.service &&
      (declared.access === "write" || effect.access === "read")
    );
  if (declared.kind === "net" && effect.kind === "net") {
    if (!URL.canParse(declared.url)) return false;
    const [base, url] = [new URL(declared.url), new URL(effect.url)];
    const isBelow = pathBelow(base.pathname, url.pathname) !== undefined;
    const sameMethod = declared.method.toUpperCase() === effect.method;
    return base.origin === url.origin && (unforeseen || (isBelow && sameMethod));
  }
  if (declared.kind !== effect.kind || !("path" in declared) || !resolved) return false;
  // A folder above a draft holds the draft's files.
  return pathBelow(ownPath(resolveOnce(declared.path).real), ownPath(resolved.real)) !== undefined;
}

/** For a use that `declared` covers: whether it is exactly what the policy has seen. */
function isJudgedAlready(
  declared: Effect,
  { effect, resolved }: Use,
  resolveOnce: Resolve,
): boolean {
  if ("path" in declared) {
    const { named, real, isFolder } = resolveOnce(declared.path);
    return named === resolved?.named && real === resolved.real && isFolder === resolved.isFolder;
  }
  if (declared.kind === "net" && effect.kind === "net") {
    const sameMethod = declared.method.toUpperCase() === effect.method;
    return !effect.address && sameMethod && new URL(declared.url).href === effect.url;
  }
  return true;
}

export function undeclared(tool: string, effect: Effect): Decision {
  const { kind, ...subject } = effect;
  return {
    verdict: "deny",
    rule: "undeclared_effect",
    reason:
      `${tool} was not granted ${kind} of ${JSON.stringify(subject)}. Either the tool left it out ` +
      "of its effects, or a link has changed since the call was judged.",
  };
}
