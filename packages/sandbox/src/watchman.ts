import { join } from "node:path";
import { type Baseline, type GuardContext, settle, takeBaseline } from "./guard/guard.js";
import type { Keeper } from "./keeper.js";
import { peek } from "./machine.js";
import type { Scene, View } from "./view/view.js";

/** Has the guard look before and after each command. Its methods take turns. */
export interface Watchman {
  /** Resolves to the files as the command will find them. */
  before(isBackground: boolean): Promise<Scene>;
  after(isBackground: boolean): Promise<void>;
  takeNotes(): string[];
}

const MAX_NOTES = 10;

export function createWatchman(
  view: View,
  keeper: Keeper,
  fixed: Omit<GuardContext, "mountedHooks">,
): Watchman {
  let last: { scene: Scene; baseline: Baseline; mountedHooks: string | undefined } | undefined;
  const running = { foreground: 0, background: 0 };
  let notes: string[] = [];
  let turn: Promise<unknown> = Promise.resolve();
  const inTurn = <T>(work: () => Promise<T>): Promise<T> => {
    const result = turn.then(work);
    turn = result.catch(() => {});
    return result;
  };

  /** Resolves to the scene, if nothing in it had to be changed. */
  async function check(): Promise<Scene | undefined> {
    if (!last) return undefined;
    const scene = await view.look(last.scene);
    let { baseline } = last;
    const store = scene.repository?.store;
    // Only a command in the foreground can write the store. Any other change there is the user's.
    if (running.foreground === 0 && store) {
      const isStores = ([path]: readonly [string, unknown]): boolean =>
        path.startsWith(`${store}/`);
      const now = takeBaseline([...scene.guarded.values()], baseline).files;
      const files = [
        ...[...baseline.files].filter((it) => !isStores(it)),
        ...[...now].filter(isStores),
      ];
      baseline = { time: baseline.time, files: new Map(files) };
    }
    const found = await settle(baseline, [...scene.guarded.values()], {
      mountedHooks: last.mountedHooks,
      ...fixed,
    });
    notes = [...notes, ...found];
    return found.length === 0 ? scene : undefined;
  }

  function rebase(scene: Scene): void {
    const baseline = takeBaseline([...scene.guarded.values()], last?.baseline);
    const hooks = scene.repository && join(scene.repository.store, "hooks");
    const mountedHooks = hooks && peek(hooks)?.isDirectory() ? hooks : undefined;
    if (baseline.files !== last?.baseline.files || mountedHooks !== last.mountedHooks) {
      const { workspaceDir, discardsDir } = fixed;
      const [files, roots] = [[...baseline.files], [...scene.guarded.keys()]];
      keeper.tell({
        kind: "watch",
        watch: { files, roots, workspaceDir, discardsDir, mountedHooks },
      });
    }
    last = { scene, baseline, mountedHooks };
  }

  const isBusy = (): boolean => running.foreground + running.background > 0;
  const report = (): void =>
    keeper.tell({ kind: "busy", since: isBusy() ? last?.baseline.time : undefined });
  return {
    before: (isBackground) =>
      inTurn(async () => {
        if (isBusy()) await check();
        const scene = await view.look();
        rebase(scene);
        running[isBackground ? "background" : "foreground"]++;
        report();
        return scene;
      }),
    after: (isBackground) =>
      inTurn(async () => {
        const scene = await check().finally(
          () => running[isBackground ? "background" : "foreground"]--,
        );
        if (isBusy()) rebase(scene ?? (await view.look(last?.scene)));
        report();
      }),
    takeNotes(): string[] {
      const taken = notes.splice(0);
      if (taken.length === 0) return taken;
      const more = taken.length > MAX_NOTES ? ` It undid ${taken.length - MAX_NOTES} more.` : "";
      return [
        ...taken.slice(0, MAX_NOTES),
        `commands cannot change Yantra's settings or what git would run.${more} Ask the user, or use outside_sandbox.`,
      ];
    },
  };
}
