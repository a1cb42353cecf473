import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { counted } from "../parts/format.js";
import { Icon } from "../parts/icon.js";
import { Paged } from "../parts/paged.js";
import { visible } from "../parts/visible.js";

const DIFF_START = /^(@@ |\*\*\* Begin Patch)/;
const LINE_KINDS: Readonly<Record<string, string>> = { "+": "added", "-": "removed", "@": "range" };
/** A longer line is drawn as several, so that paging bounds the work whatever the text is. */
const LINE_PARTS = /.{1,1000}|^$/gsu;

/**
 * The command or the diff, to the last character. It is coloured but not parsed: a parser would
 * drop the lines that it does not expect, and a command can be written to look like a diff.
 */
export function Preview({ text }: { text: string }): JSX.Element {
  const { parts, lineCount } = useMemo(() => partsOf(text), [text]);
  const box = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  const [hasMore, setMore] = useState(false);
  function measure(): void {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = box.current ?? {};
    setCut(scrollHeight > clientHeight + 1);
    const hasUndrawn = Boolean(box.current?.querySelector(".more"));
    setMore(hasUndrawn || scrollHeight - scrollTop > clientHeight + 2);
  }
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    measure();
    return () => observer.disconnect();
  }, []);

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="preview" ref={box} tabIndex={0} onScroll={measure}>
        <Paged items={parts} step={500}>
          {(shown) =>
            shown.map(({ part, kind }, at) => (
              <pre key={at} class={`exact ${kind}`}>
                {part || " "}
              </pre>
            ))
          }
        </Paged>
      </div>
      {isCut && (
        <p class={hasMore ? "preview-more warn" : "preview-more quiet"}>
          <Icon name={hasMore ? "warning" : "check"} /> {counted(lineCount, "line")} in all.
          {hasMore && " Scroll to read the rest before you answer."}
        </p>
      )}
    </>
  );
}

function partsOf(text: string): { parts: { part: string; kind: string }[]; lineCount: number } {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => DIFF_START.test(line));
  const parts = lines.flatMap((line, at) => {
    const kind = (start >= 0 && at >= start && LINE_KINDS[line.charAt(0)]) || "";
    return (visible(line).match(LINE_PARTS) ?? []).map((part) => ({ part, kind }));
  });
  return { parts, lineCount: lines.length };
}
