import type { Socket } from "node:net";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { startCommand } from "@yantra/process";
import type { Mount, Profile } from "../../sandbox.js";
import type { ConfinedChild, Confiner, SessionParts } from "../backend.js";
import { borrowManager, routeTo } from "./manager.js";

/** Where people keep their files. It can only deny, where bubblewrap starts from nothing. */
const USERS_FOLDERS = ["/Users", "/Volumes", "/home", "/mnt", "/media", "/srv"];

const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

export async function openSandboxRuntime(
  profile: Profile,
  { folder, home, keeper, connectNetwork }: SessionParts,
): Promise<Confiner> {
  if (profile.network === "open") throw new Error('sandbox.network = "open" needs bubblewrap.');
  const { manager, giveBack } = await borrowManager();
  let toProxy: ((socket: Socket) => void) | undefined;
  let stopRouting = (): void => {};
  const network = await connectNetwork({
    isPrivate: false,
    connect: keeper.connect,
    async listen(port, onConnection) {
      toProxy = onConnection;
      return { port, close: () => {} };
    },
  });
  const [run, tmp] = [join(folder, "run"), join(folder, "tmp")];

  function filesystem(mounts: readonly Mount[]): object {
    const paths = (access: Mount["access"]): string[] =>
      mounts.filter((it) => it.access === access).map((it) => it.path);
    const writable = [...paths("write"), tmp, home.source];
    return {
      denyRead: [
        ...USERS_FOLDERS,
        homedir(),
        dirname(profile.workspaceDir),
        ...paths("none"),
      ].filter((it) => it !== "/"),
      allowRead: [...paths("read"), ...writable, run],
      allowWrite: writable,
      denyWrite: [
        ...paths("none"),
        ...mounts.filter((it) => it.access === "read" && it.why).map((it) => it.path),
      ],
      // The guard sorts the harmless changes from the others.
      allowGitConfig: true,
    };
  }

  return {
    runFolder: run,
    async start(command, mounts, env): Promise<ConfinedChild> {
      stopRouting = routeTo(toProxy);
      const inner = ["env", `HOME=${home.source}`, `TMPDIR=${tmp}`, ...command.argv]
        .map(quoted)
        .join(" ");
      const wrapped = await manager.wrapWithSandbox(inner, undefined, {
        filesystem: filesystem(mounts),
      });
      const child = await startCommand(
        { ...command, argv: ["/bin/sh", "-c", wrapped] },
        env,
        profile.workspaceDir,
      );
      return {
        ...child,
        hasMade: () => false,
        ended: child.ended.finally(() => manager.cleanupAfterCommand()),
      };
    },
    async close(): Promise<void> {
      stopRouting();
      network.close();
      await giveBack();
    },
  };
}
