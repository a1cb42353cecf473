import { useLayoutEffect, useRef } from "preact/hooks";

/** Shortcuts by `KeyboardEvent.key`. They rest while a field or a dialog has the keyboard. */
export function useKeys(keys: Readonly<Record<string, () => void>>): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const act = latest.current[event.key];
      if (!act || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      const isTyping = event.target instanceof Element && event.target.matches("input, select");
      if (isTyping || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      act();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
