import type { Settings } from "@yantra/config";
import type { Registry } from "@yantra/core";
import type { Host } from "@yantra/host";
import { ownPath, viewAt } from "@yantra/workspace/internal";
import { atMost } from "./extensions/mounting.js";

interface Setup {
  readonly workspaceDir: string;
  readonly settings: Settings;
  readonly registry: Registry;
  readonly host: Host;
  readonly allowsOperators: boolean;
  readonly hasJournal: boolean;
}

const EDITING_TOOLS: readonly string[] = ["write_file", "edit_file", "apply_patch"];

/** What the built-in tools are for, each with the tools of which any one does it. */
const USES: Readonly<Record<string, readonly string[]>> = {
  "read files": ["read_file"],
  "search files": ["grep", "glob"],
  "change files": EDITING_TOOLS,
  "run commands": ["shell_exec"],
  "fetch web pages": ["web_fetch"],
  "keep notes": ["memory_save"],
};

export const IN_DRAFT =
  "You work in a draft of it, and your changes reach the real folder when the user applies that. Use relative paths.";

/** A sandbox that is slow to try must not hold up a handshake. */
const SANDBOX_PATIENCE_MS = 200;

/** One paragraph on the settings in force, for a model whose prompt is not Yantra's. */
export async function describeSetup(setup: Setup, prefix: string): Promise<string> {
  const { workspaceDir, settings, registry, allowsOperators, hasJournal } = setup;
  const offers = (names: readonly string[]): boolean => registry.schemas(names).length > 0;
  const uses = Object.entries(USES).flatMap(([use, names]) => (offers(names) ? use : []));
  const runsCommands = offers(["shell_exec"]);
  return [
    `These tools work in ${ownPath(workspaceDir)}, and paths are relative to that folder.`,
    viewAt(workspaceDir) && IN_DRAFT,
    uses.length > 0 && `Use them to ${uses.join(", ").replace(/,(?=[^,]*$)/, " and")}.`,
    settings.profile === "read-only"
      ? "The profile is read-only: they change no file and run no command."
      : `The profile is ${settings.profile}.`,
    runsCommands && (await describeSandbox(setup)),
    runsCommands &&
      (allowsOperators
        ? "Pipes, && and redirects work."
        : "Give one command a call: pipes, && and redirects are refused."),
    hasJournal &&
      (runsCommands || offers(EDITING_TOOLS)) &&
      "The user can undo what they change in the workspace, except build output and what is too large to keep.",
    "If a call is refused, follow the reason given, and do not get around it with another tool.",
    prefix &&
      `Every tool's name starts with ${prefix}, so add that where a message names a tool without it.`,
  ]
    .filter(Boolean)
    .join(" ");
}

async function describeSandbox({ settings, host, workspaceDir }: Setup): Promise<string> {
  const none = "Commands run with no sandbox.";
  if (settings.sandbox.mode === "off") return none;
  if (settings.sandbox.mode === "external")
    return "Commands run with no sandbox of Yantra's own, in a container or VM that the user vouches for.";
  let sentence = "Commands run in a sandbox if this machine has one.";
  const tried = host.findSandbox(workspaceDir).then(
    () => {
      sentence = "Commands run in a sandbox.";
    },
    ({ name }: Error) => {
      if (name === "NoSandbox") sentence = none;
    },
  );
  await atMost(SANDBOX_PATIENCE_MS, tried);
  return sentence;
}
