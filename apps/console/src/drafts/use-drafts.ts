import type { DraftSummary } from "@yantra/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLive } from "../state/live.js";
import { type Request, useRequest } from "../state/use-request.js";

const MIN_PAUSE_MS = 2000;
/** The pause is this many times what the last answer took, so large drafts do not keep the server busy. */
const PAUSE_FACTOR = 10;

/** The drafts, fetched again while the tab is in view. No event tells of a change in a draft. */
export function useDrafts(): Request<DraftSummary[]> {
  const { operator, epoch } = useLive();
  const [round, setRound] = useState(0);
  const tookMs = useRef(0);
  function load(): Promise<DraftSummary[]> {
    const started = performance.now();
    return operator.drafts.list().finally(() => {
      tookMs.current = performance.now() - started;
    });
  }
  const drafts = useRequest("drafts", load, `${round} ${epoch.value}`);
  useEffect(() => {
    if (drafts.isLoading) return;
    const timer = setInterval(
      () => {
        if (document.hidden) return;
        clearInterval(timer);
        setRound((count) => count + 1);
      },
      Math.max(MIN_PAUSE_MS, tookMs.current * PAUSE_FACTOR),
    );
    return () => clearInterval(timer);
  }, [drafts.value, drafts.error, drafts.isLoading]);
  return drafts;
}
