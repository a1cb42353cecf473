import type { Decision, Effect, ObservedCall, Tool } from "@yantra/core";
import type { Host } from "@yantra/host";
import type { Access, HostCall, Use } from "@yantra/host/internal";

const PATIENCE_MS = 10_000;

const MAY_READ: Decision = {
  verdict: "allow",
  rule: "preview",
  reason: "It is shown to the user only.",
};
const MAY_NOT: Decision = {
  verdict: "deny",
  rule: "preview",
  reason: "A preview may only read the call's own files.",
};

/** What a call would do, for the person who is asked: by the tool's own account, or else by its effects. */
export async function previewOf(
  tool: Tool,
  { input, effects }: ObservedCall,
  host: Host,
  call: HostCall,
  showInput: (input: unknown) => string = (it) => JSON.stringify(it, undefined, 2),
): Promise<string> {
  const summary = effects.map(describe).join("\n");
  const whole = [summary, showInput(input)].filter(Boolean).join("\n");
  if (!tool.preview) return whole;

  const { files, close } = openOwnFiles(effects, host, call);
  let timer: NodeJS.Timeout | undefined;
  try {
    const detail = await new Promise<string>((resolve, reject) => {
      timer = setTimeout(reject, PATIENCE_MS);
      Promise.resolve(tool.preview?.(input, files) ?? "").then(resolve, reject);
    });
    return `${summary}\n${detail}`.trimEnd();
  } catch {
    return whole;
  } finally {
    clearTimeout(timer);
    await close();
  }
}

/** Access that can read the paths in a call's effects, and do nothing else. */
export function openOwnFiles(effects: readonly Effect[], host: Host, call: HostCall): Access {
  const decide = async ({ effect, resolved }: Use): Promise<Decision> =>
    effect.kind === "read" &&
    effects.some((it) => "path" in it && call.judged.get(it.path)?.real === resolved?.real)
      ? MAY_READ
      : MAY_NOT;
  // The model sees none of this, so its session must not count the files as read.
  const session = { id: call.session.id, state: <T>(_key: string, create: () => T): T => create() };
  return host.open({ ...call, decide, session });
}

export function describe(effect: Effect): string {
  switch (effect.kind) {
    case "exec": {
      const how = [
        effect.tty
          ? " in a terminal, where what is typed passes no list"
          : effect.background && " in the background",
        effect.outsideSandbox && " OUTSIDE THE SANDBOX",
        effect.cwd !== undefined && `, in the folder ${JSON.stringify(effect.cwd)}`,
      ];
      return `run${how.filter(Boolean).join("")}: ${effect.command}`;
    }
    case "net":
      return `${effect.method} ${effect.url}`;
    case "use":
      if (effect.service === "tools")
        return `call other tools${effect.access === "read" ? " that only read" : ""}`;
      return `${effect.access} the service ${effect.service}`;
    default:
      return `${effect.kind} ${JSON.stringify(effect.path)}`;
  }
}
