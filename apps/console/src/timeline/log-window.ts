import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { CallEntry, RemoteOperator } from "@yantra/client";
import { type CallFilter, passesFilter } from "@yantra/core";

interface WindowState {
  /** A stretch of the log, newest first. Absent until the first answer. */
  readonly entries?: readonly CallEntry[];
  /** The first id of each page that was dropped from the top, from which it can be fetched again. */
  readonly above: readonly string[];
  readonly hasOlder: boolean;
  /** How many entries have been logged while the reader was further down. */
  readonly unseen: number;
  readonly error?: Error;
}

/** The part of the log that the page holds. It stays small however long the log or the visit is. */
export interface LogWindow {
  readonly state: ReadonlySignal<WindowState>;
  /** Takes newly logged entries, oldest first. */
  add(entries: readonly CallEntry[]): void;
  /** New entries are shown only while the reader is at the top, so that rows keep still otherwise. */
  setAtTop(isAtTop: boolean): void;
  loadOlder(): void;
  loadNewer(): void;
  /** Starts again from the newest entry. */
  reload(): void;
  /** Fetches what it holds again, and keeps the reader's place. */
  refresh(): void;
}

const PAGE = 250;
const MAX_ENTRIES = 8 * PAGE;

export function createLogWindow(
  operator: Pick<RemoteOperator, "calls" | "call">,
  filter: CallFilter,
): LogWindow {
  const state: Signal<WindowState> = signal({ above: [], hasOlder: false, unseen: 0 });
  /** Logged since the top was last current, oldest first. */
  let held: CallEntry[] = [];
  /** `held` does not reach back to the top of the window. */
  let hasGap = false;
  let isAtTop = true;
  let current: { readonly isReload: boolean } | undefined;

  function update(change: Partial<WindowState>): void {
    state.value = { ...state.peek(), ...change };
  }

  /** A request takes the place of the one before it, whose answer is then ignored. */
  async function request<T>(
    answer: Promise<T>,
    take: (value: T) => void,
    isReload = false,
  ): Promise<void> {
    const mine = { isReload };
    current = mine;
    try {
      const value = await answer;
      if (current !== mine) return;
      current = undefined;
      update({ error: undefined });
      take(value);
      showHeld();
    } catch (error) {
      if (current !== mine) return;
      current = undefined;
      hasGap ||= isReload;
      update({ error: error as Error });
    }
  }

  async function pageBefore(before?: string): Promise<{ page: CallEntry[]; isFull: boolean }> {
    const calls = await operator.calls({ ...filter, before, limit: PAGE });
    // The server lists running calls first, and may fill a page with them.
    const page = calls.filter(({ outcome }) => outcome !== "running");
    const isFull = calls.length >= PAGE && filter.outcome !== "running";
    return isFull && page.length === 0 && !before ? pageBefore(calls.at(-1)?.id) : { page, isFull };
  }

  async function pageFrom(id: string): Promise<CallEntry[]> {
    const [first, { page }] = await Promise.all([operator.call(id), pageBefore(id)]);
    return [first, ...page];
  }

  /** Keeps the newer end of a list that has grown at the top. */
  function keepNewest(entries: readonly CallEntry[]): void {
    const hasOlder = state.peek().hasOlder || entries.length > MAX_ENTRIES;
    update({ entries: entries.slice(0, MAX_ENTRIES), hasOlder });
  }

  function showHeld(): void {
    const { entries, above, unseen, error } = state.peek();
    if (!entries || !isAtTop || above.length > 0 || current || error) return;
    if (hasGap) reload();
    else if (held.length > 0 || unseen > 0) {
      keepNewest(joined(held.splice(0).reverse(), entries));
      update({ unseen: 0 });
    }
  }

  function reload(): void {
    [held, hasGap] = [[], false];
    function take({ page, isFull }: Awaited<ReturnType<typeof pageBefore>>): void {
      // Of what was logged meanwhile, only that after the page's first entry is missing from it.
      held = held.slice(held.findIndex(({ id }) => id === page[0]?.id) + 1);
      update({ entries: page, above: [], hasOlder: isFull, unseen: held.length });
    }
    void request(pageBefore(), take, true);
  }

  return {
    state,
    reload,
    add(entries): void {
      const wanted = entries.filter((entry) => passesFilter(entry, filter));
      if (wanted.length === 0) return;
      held.push(...wanted);
      if (held.length > MAX_ENTRIES) {
        held = held.slice(-MAX_ENTRIES);
        hasGap = true;
      }
      if (!isAtTop) update({ unseen: state.peek().unseen + wanted.length });
      showHeld();
    },
    setAtTop(value): void {
      isAtTop = value;
      showHeld();
    },
    loadOlder(): void {
      const { entries, above, hasOlder, error } = state.peek();
      if (!entries || !hasOlder || current || error) return;
      void request(pageBefore(entries.at(-1)?.id), ({ page, isFull }) => {
        const all = joined(entries, page);
        const dropped = all.length > MAX_ENTRIES ? all.splice(0, PAGE) : [];
        const firstIds = dropped.slice(0, 1).map(({ id }) => id);
        update({ entries: all, above: [...above, ...firstIds], hasOlder: isFull });
      });
    },
    loadNewer(): void {
      const { entries, above, error } = state.peek();
      const id = above.at(-1);
      if (!entries || id === undefined || current || error) return;
      void request(pageFrom(id), (page) => {
        keepNewest(joined(page, entries));
        update({ above: above.slice(0, -1) });
      });
    },
    refresh(): void {
      const { entries, above } = state.peek();
      if (!entries?.length || current?.isReload || (isAtTop && above.length === 0)) {
        reload();
        return;
      }
      hasGap = true;
      const starts = entries.filter((_, at) => at % PAGE === 0);
      void request(Promise.all(starts.map(({ id }) => pageFrom(id))), (pages) => {
        const fresh = new Map(pages.flat().map((entry) => [entry.id, entry]));
        update({ entries: entries.map((entry) => fresh.get(entry.id) ?? entry) });
      });
    },
  };
}

/** An entry that is in both keeps its place in `older`. */
function joined(newer: readonly CallEntry[], older: readonly CallEntry[]): CallEntry[] {
  const known = new Set(older.map(({ id }) => id));
  return [...newer.filter(({ id }) => !known.has(id)), ...older];
}
