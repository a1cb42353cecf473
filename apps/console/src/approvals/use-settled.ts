import { useLayoutEffect, useState } from "preact/hooks";

const SETTLE_MS = 800;

/**
 * False for a moment after the component or its tab appears, or `layout` changes. A click or a key in
 * that moment was meant for what was there before. It starts the wait again, so that a run of clicks
 * never gets through.
 */
export function useSettled(layout: unknown): boolean {
  const [isSettled, setSettled] = useState(false);
  useLayoutEffect(() => {
    let timer: number | undefined;
    function wait(): void {
      setSettled(false);
      window.clearTimeout(timer);
      timer = window.setTimeout(() => {
        timer = undefined;
        setSettled(true);
      }, SETTLE_MS);
    }
    function onPress(event: Event): void {
      const isPress =
        !(event instanceof KeyboardEvent) || event.key === "Enter" || event.key === " ";
      if (isPress && timer !== undefined) wait();
    }
    const mounted = new AbortController();
    const options = { signal: mounted.signal, capture: true };
    for (const type of ["pointerdown", "pointerup", "keydown"])
      addEventListener(type, onPress, options);
    document.addEventListener("visibilitychange", wait, options);
    wait();
    return () => {
      mounted.abort();
      window.clearTimeout(timer);
    };
  }, [layout]);
  return isSettled;
}
