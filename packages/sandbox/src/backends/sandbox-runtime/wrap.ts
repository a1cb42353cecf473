import { quoted } from "@yantra/process/internal";
import { realOf } from "@yantra/workspace";
import type { Mount, Profile } from "../../sandbox.js";
import { fileRules, hiddenFolders } from "./file-rules.js";
import { helpersFolder, type Manager } from "./manager.js";
import { withRules } from "./seatbelt.js";

/** What one command may reach. */
export interface Reach {
  readonly profile: Profile;
  /** Each after those that it lies in. */
  readonly mounts: readonly Mount[];
  /** The folders in which it may always use Unix sockets. */
  readonly socketFolders: readonly string[];
  /** On macOS, that opens the user's other terminals too. */
  readonly hasTerminal?: boolean;
}

/** A line for /bin/sh that runs `argv` confined. */
export function wrap(manager: Manager, argv: readonly string[], reach: Reach): Promise<string> {
  return (process.platform === "darwin" ? onMac : onLinux)(
    manager,
    argv.map(quoted).join(" "),
    reach,
  );
}

async function onMac(
  manager: Manager,
  line: string,
  { profile, mounts, socketFolders, hasTerminal }: Reach,
): Promise<string> {
  const isOffline = profile.network === "off";
  const shown = (profile.allowUnixSockets ? mounts : [])
    .filter(({ access }) => access === "write" || access === "read")
    .map(({ path, source = path }) => source)
    // The library would follow a symlink that a command had left there.
    .filter((path) => (realOf(path) ?? path) === path);
  const wrapped = await manager.wrap(line, {
    network: { allowLocalBinding: !isOffline, allowUnixSockets: [...socketFolders, ...shown] },
    filesystem: { disabled: true },
    allowPty: hasTerminal,
  });
  return withRules(wrapped, fileRules(profile, mounts), isOffline);
}

/** Here the library runs bubblewrap, and can allow only all Unix sockets or none. */
function onLinux(manager: Manager, line: string, { profile, mounts }: Reach): Promise<string> {
  const paths = (access: Mount["access"]): string[] =>
    mounts.filter((it) => it.access === access).map((it) => it.path);
  const writable = paths("write");
  const readOnly = mounts.filter((it) => it.access === "read" && it.why).map((it) => it.path);
  return manager.wrap(line, {
    network: { allowAllUnixSockets: profile.allowUnixSockets },
    filesystem: {
      denyRead: [...hiddenFolders(profile.workspaceDir), ...paths("none")],
      // The library may be installed in a hidden folder, such as the home folder.
      allowRead: [...paths("read"), ...writable, helpersFolder()],
      allowWrite: writable,
      denyWrite: [...paths("none"), ...readOnly],
      // The guard sorts the harmless changes from the others.
      allowGitConfig: true,
    },
  });
}
