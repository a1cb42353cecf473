import { rmSync } from "node:fs";
import type { Socket } from "node:net";
import { basename, dirname, join } from "node:path";
import { startCommand } from "@yantra/process/internal";
import { realOf } from "@yantra/workspace";
import { writeFetchProxy } from "../../fetch-proxy.js";
import type { Mount, Profile } from "../../sandbox.js";
import type { ConfinedChild, Confiner, SessionParts } from "../backend.js";
import { borrowManager, routeTo } from "./manager.js";
import { makeShortLink } from "./shared-tmp.js";
import { wrap } from "./wrap.js";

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
  const homeDir = join(realOf(dirname(home.source)) ?? dirname(home.source), basename(home.source));
  const link = process.platform === "darwin" ? makeShortLink(tmp) : undefined;
  // The library tells Java of the proxy itself.
  const withFetchProxy = profile.network === "filtered" ? writeFetchProxy(run, run) : undefined;
  const own: Mount[] = [
    { path: run, access: "read" },
    { path: link ?? tmp, access: "write", source: tmp },
    { path: homeDir, access: "write" },
  ];

  return {
    runFolder: run,
    async start(command, mounts, env): Promise<ConfinedChild> {
      stopRouting = routeTo(toProxy);
      const argv = ["env", `HOME=${homeDir}`, `TMPDIR=${link ?? tmp}`, ...command.argv];
      const wrapped = await wrap(manager, argv, {
        profile,
        mounts: [...mounts, ...own],
        socketFolders: [tmp],
        hasTerminal: command.terminal !== undefined || command.attachment?.hasTerminal,
      });
      const child = await startCommand(
        { ...command, argv: ["/bin/sh", "-c", wrapped] },
        { ...env, ...withFetchProxy?.(env) },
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
      if (link) rmSync(link, { force: true });
      await giveBack();
    },
  };
}
