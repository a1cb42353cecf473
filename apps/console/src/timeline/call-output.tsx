import { stripEscapes } from "@yantra/text";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { visible } from "../parts/visible.js";
import { useLive } from "../state/live.js";

/** What the page has seen of a call's output. It follows the end, unless the reader scrolls up. */
export function CallOutput({
  id,
  isRunning,
}: {
  id: string;
  isRunning: boolean;
}): JSX.Element | null {
  const output = useLive().outputs.of(id);
  const text = useMemo(() => output && visible(stripEscapes(output)), [output]);
  const box = useRef<HTMLPreElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [text]);

  function onScroll(): void {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = box.current ?? {};
    isFollowing.current = scrollHeight - scrollTop - clientHeight < 24;
  }

  if (!text && !isRunning) return null;
  return (
    <section aria-label="Output">
      <h3>Output</h3>
      {text ? (
        <pre class="output" ref={box} onScroll={onScroll}>
          {text}
        </pre>
      ) : (
        <p class="hint">Nothing so far.</p>
      )}
      {!isRunning && (
        <p class="hint">This is what the page saw while the call ran. A reload clears it.</p>
      )}
    </section>
  );
}
