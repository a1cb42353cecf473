import type { CallEntry, NestedCall } from "@yantra/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../parts/format.js";
import { Icon } from "../parts/icon.js";
import { addressWith, go, route } from "../state/route.js";
import { useKeys } from "../state/use-keys.js";
import { CallRow } from "./call-row.js";
import type { LogWindow } from "./log-window.js";
import { useVirtualList } from "./use-virtual-list.js";

const ROW_HEIGHT = 54;
/** The next page is fetched while this many rows are still to come. */
const LOOKAHEAD = 100;

export function CallList({
  rows,
  log,
}: {
  rows: readonly NestedCall<CallEntry>[];
  log: LogWindow;
}): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualList(scroller, rows.length, ROW_HEIGHT);
  const { above, unseen } = log.state.value;
  const selected = route.value.call;
  const items = list.getVirtualItems();
  const isAtTop = (list.scrollOffset ?? 0) < 1 && above.length === 0;

  // When rows come or go further up, the one at the top of the view stays where it is.
  const drawn = useRef({ rows, isAtTop });
  const scrolledBefore = scroller.current?.scrollTop ?? 0;
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = { rows, isAtTop };
    const element = scroller.current;
    if (!element) return;
    if (before.rows !== rows && !before.isAtTop) {
      const from = Math.floor(scrolledBefore / ROW_HEIGHT);
      const to = rows.findIndex(({ call }) => call.id === before.rows[from]?.call.id);
      if (to >= 0 && to !== from) {
        element.scrollTop = scrolledBefore + (to - from) * ROW_HEIGHT;
        // The browser would tell the list a frame later, and that frame would be blank.
        element.dispatchEvent(new Event("scroll"));
      }
    }
    const first = element.scrollTop / ROW_HEIGHT;
    log.setAtTop(element.scrollTop < 1 && above.length === 0);
    if (first < LOOKAHEAD) log.loadNewer();
    if (first + element.clientHeight / ROW_HEIGHT > rows.length - LOOKAHEAD) log.loadOlder();
  });

  // The keyboard goes on from the call that was open last, also once that has been closed.
  const cursor = useRef(selected);
  const needsFocus = useRef(false);
  useLayoutEffect(() => {
    if (selected) cursor.current = selected;
    else if (document.activeElement === document.body) needsFocus.current = true;
  }, [selected]);
  const cursorItem = items.find(
    ({ index }) => rows[index]?.call.id === (selected ?? cursor.current),
  );
  useLayoutEffect(() => {
    if (!needsFocus.current || (selected && !cursorItem)) return;
    needsFocus.current = false;
    if (cursorItem)
      scroller.current
        ?.querySelector<HTMLElement>("[tabindex='0']")
        ?.focus({ preventScroll: true });
  });

  function step(by: number): void {
    const at = selected
      ? rows.findIndex(({ call }) => call.id === cursor.current)
      : (cursorItem?.index ?? -1);
    const next = at < 0 ? (list.range?.startIndex ?? 0) : at + by;
    const id = rows[next]?.call.id;
    if (id === undefined) return;
    [cursor.current, needsFocus.current] = [id, true];
    list.scrollToIndex(next);
    go(addressWith({ call: id, show: undefined }), selected ? "replace" : "push");
  }

  function toNewest(): void {
    scroller.current?.scrollTo({ top: 0 });
    if (above.length > 0) log.reload();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    step(by);
  }

  useKeys({ j: () => step(1), k: () => step(-1), g: toNewest });
  const tabStop = cursorItem?.index ?? list.range?.startIndex;

  return (
    <div class="calls">
      <div class="calls-scroller" ref={scroller}>
        <ol aria-label="Calls" style={{ height: `${list.getTotalSize()}px` }} onKeyDown={onKeyDown}>
          {items.map(({ index, start, size }) => {
            const row = rows[index];
            return (
              row && (
                <li key={row.call.id} style={{ height: `${size}px`, top: `${start}px` }}>
                  <CallRow call={row.call} depth={row.depth} isTabStop={index === tabStop} />
                </li>
              )
            );
          })}
        </ol>
      </div>
      {!isAtTop && (unseen > 0 || above.length > 0 || (items[0]?.index ?? 0) > 0) && (
        <button
          type="button"
          class={unseen > 0 ? "to-newest primary" : "to-newest"}
          onClick={toNewest}
        >
          <Icon name="up" /> {unseen > 0 ? counted(unseen, "new call") : "Newest"}
        </button>
      )}
    </div>
  );
}
