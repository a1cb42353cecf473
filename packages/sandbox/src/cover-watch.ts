// A mount covers a file, not a name. So a command is stopped when something that it must not reach has come
// into its view. A program that the user works with may run for hours, and is given a new cover instead.
import { ownPath } from "@yantra/workspace/internal";
import type { ConfinedChild } from "./backends/backend.js";
import type { CommandView } from "./command-view.js";
import { identityAt } from "./mounts/plan-mounts.js";
import type { Mount } from "./sandbox.js";

/** Each look resolves to a reason if the command must be stopped. */
type Looks = (child: ConfinedChild) => (() => Promise<string | undefined>)[];

const EVERY_MS = 50;
/** A long look is followed by a long wait, so that watching takes a twentieth of a core at most. */
const WAIT_PER_LOOK = 20;

/** Call it before the mounts are made. */
export function prepareCoverWatch({ mounts, findSockets }: CommandView): Looks {
  const covers = mounts
    .filter(({ isWatched }) => isWatched)
    .map((mount) => ({ mount, identity: identityAt(mount) }));

  async function replacedFile(): Promise<string | undefined> {
    const found = covers.find(
      ({ mount, identity }) => (identityAt(mount) ?? identity) !== identity,
    );
    return (
      found &&
      `${JSON.stringify(ownPath(found.mount.path))} was replaced while it ran, and so lost its cover (${found.mount.why})`
    );
  }
  async function newSocket(): Promise<string | undefined> {
    const isNew = (identity: string | undefined): boolean =>
      identity !== undefined && !covers.some((it) => it.identity === identity);
    const found = (await findSockets()).find((mount) => isNew(identityAt(mount)));
    return found && `${JSON.stringify(ownPath(found.path))} appeared while it ran (${found.why})`;
  }
  return (child) => (child.kill ? [replacedFile, newSocket] : []);
}

/** For an attended sandbox. */
export function prepareCovering({ mounts, replan }: CommandView): Looks {
  const isCover = ({ access, why }: Mount): boolean =>
    access === "none" || (access === "read" && why !== undefined);
  const first = new Set(mounts.map(({ path, access }) => `${access} ${path}`));
  async function look({ cover }: ConfinedChild): Promise<string | undefined> {
    const covers = (await replan()).filter(isCover);
    const open = cover
      ? await cover(covers)
      : covers.find(({ path, access }) => !first.has(`${access} ${path}`));
    return (
      open &&
      `${JSON.stringify(open.path)} needed a new cover (${open.why ?? "it is outside the workspace"}), which could not be added while it ran`
    );
  }
  return (child) => [() => look(child)];
}

/** Repeats `look` until the function that it returns is called. A look that fails is simply repeated. */
export function poll(look: () => Promise<unknown>, everyMs: number = EVERY_MS): () => void {
  let timer: NodeJS.Timeout | undefined = setTimeout(once, everyMs).unref();
  async function once(): Promise<void> {
    const began = performance.now();
    await look().catch(() => {});
    timer &&= setTimeout(
      once,
      Math.max(everyMs, Math.min((performance.now() - began) * WAIT_PER_LOOK, 2000)),
    ).unref();
  }
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}
