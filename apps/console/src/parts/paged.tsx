import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface Props<T> {
  readonly items: readonly T[];
  readonly step: number;
  /** What an item adds to the count of what is left. The default is 1. */
  readonly sizeOf?: (item: T) => number;
  readonly children: (shown: readonly T[]) => ComponentChildren;
}

/** Draws the first items of a list that may be very long, and more on request. */
export function Paged<T>({ items, step, sizeOf = () => 1, children }: Props<T>): JSX.Element {
  const [count, setCount] = useState(step);
  const left = items.slice(count).reduce((sum, item) => sum + sizeOf(item), 0);
  return (
    <>
      {children(items.slice(0, count))}
      {left > 0 && (
        <button type="button" class="plain more" onClick={() => setCount(count + step)}>
          Show more ({left.toLocaleString("en")} left)
        </button>
      )}
    </>
  );
}
