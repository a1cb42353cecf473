// A mount covers a file, not a name, and a running sandbox cannot be given new mounts. So a command is
// stopped when something that it must not reach has come into its view.
import { identityAt } from "./mounts/plan-mounts.js";
import type { Mount } from "./sandbox.js";

const EVERY_MS = 50;
/** A long look is followed by a long wait, so that watching takes a twentieth of a core at most. */
const WAIT_PER_LOOK = 20;

/** Call it before the mounts are made. The function that it returns starts the watch, and returns the one that ends it. */
export function prepareCoverWatch(
  mounts: readonly Mount[],
  findSockets: () => Promise<readonly Mount[]>,
): (onExposed: (reason: string) => void) => () => void {
  const covers = mounts
    .filter(({ isWatched }) => isWatched)
    .map((mount) => ({ mount, identity: identityAt(mount) }));

  function replacedFile(): string | undefined {
    const found = covers.find(
      ({ mount, identity }) => (identityAt(mount) ?? identity) !== identity,
    );
    return (
      found &&
      `${JSON.stringify(found.mount.path)} was replaced while it ran, and so lost its cover (${found.mount.why})`
    );
  }
  async function newSocket(): Promise<string | undefined> {
    const isNew = (identity: string | undefined): boolean =>
      identity !== undefined && !covers.some((it) => it.identity === identity);
    const found = (await findSockets()).find((mount) => isNew(identityAt(mount)));
    return found && `${JSON.stringify(found.path)} appeared while it ran (${found.why})`;
  }

  return (onExposed) => {
    const ends = [replacedFile, newSocket].map((look) =>
      poll(async () => {
        const reason = await look();
        if (reason) onExposed(reason);
      }),
    );
    return () => {
      for (const end of ends) end();
    };
  };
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
