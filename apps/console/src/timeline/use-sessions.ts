import type { RemoteOperator } from "@yantra/client";
import { useEffect, useState } from "preact/hooks";
import { useLive } from "../state/live.js";

export type Session = Awaited<ReturnType<RemoteOperator["sessions"]>>[number];

const MIN_PAUSE_MS = 500;
/** The pause is this many times what the last answer took, so a long log does not keep the server busy. */
const PAUSE_FACTOR = 10;

/** The sessions, fetched again while calls come and go. */
export function useSessions(): readonly Session[] {
  const { operator, running, epoch, onLogged } = useLive();
  const [sessions, setSessions] = useState<readonly Session[]>([]);
  useEffect(() => {
    let [isStale, isBusy, isOpen] = [false, false, true];
    async function refresh(): Promise<void> {
      isStale = true;
      if (isBusy) return;
      isBusy = true;
      while (isStale && isOpen && !document.hidden) {
        isStale = false;
        const started = performance.now();
        // The timeline beside this list tells of a failure.
        await operator.sessions().then(setSessions, () => {});
        const pause = Math.max(MIN_PAUSE_MS, (performance.now() - started) * PAUSE_FACTOR);
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
      isBusy = false;
    }
    let runningCount = 0;
    const stops = [
      onLogged(refresh),
      epoch.subscribe(refresh),
      running.subscribe(({ length }) => {
        if (length !== runningCount) void refresh();
        runningCount = length;
      }),
    ];
    return () => {
      isOpen = false;
      for (const stop of stops) stop();
    };
  }, []);
  return sessions;
}
