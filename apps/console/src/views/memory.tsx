import type { HiddenMemory, StoredMemory } from "@yantra/client";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AddressField } from "../parts/address-field.js";
import { Empty, Failure, Loading } from "../parts/notices.js";
import { useLive } from "../state/live.js";
import { addressOf, route } from "../state/route.js";
import { useRequest } from "../state/use-request.js";
import { MemoryCard } from "./memory-card.js";

const PAGE = 100;

export function Memory({ hasMemory }: { hasMemory: boolean }): JSX.Element {
  const { show, search } = route.value;
  const isHistory = show === "history";
  if (!hasMemory)
    return (
      <main class="page">
        <Empty title="Memory is off">
          <p>
            Models cannot save anything here. Set <code>memory.enabled = true</code> to let them.
          </p>
        </Empty>
      </main>
    );
  return (
    <main class="page">
      <div class="toolbar">
        <nav class="tabs" aria-label="Memories">
          <a href={addressOf({ view: "memory" })} aria-current={!isHistory}>
            Current
          </a>
          <a href={addressOf({ view: "memory", show: "history" })} aria-current={isHistory}>
            History
          </a>
        </nav>
        {!isHistory && <AddressField name="search" label="Search memories" />}
      </div>
      {isHistory && (
        <p class="hint">What a model has replaced or forgotten. It no longer finds these.</p>
      )}
      <MemoryList
        key={`${isHistory} ${search}`}
        isHistory={isHistory}
        search={search?.trim() || undefined}
      />
    </main>
  );
}

function MemoryList({ isHistory, search }: { isHistory: boolean; search?: string }): JSX.Element {
  const { operator, epoch, onLogged } = useLive();
  const [limit, setLimit] = useState(PAGE);
  const load = (): Promise<(StoredMemory | HiddenMemory)[]> =>
    isHistory ? operator.memoryHistory({ limit }) : operator.memories({ search, limit });
  const { value, error, reload } = useRequest("memories", load, `${limit} ${epoch.value}`);
  useEffect(
    () =>
      onLogged(
        (entries) => entries.some(({ tool }) => /memory_(save|forget)$/.test(tool)) && reload(),
      ),
    [],
  );
  return (
    <>
      <Failure error={error} retry={reload} />
      {!value && !error && <Loading what="Loading memories" />}
      {value?.length === 0 && (
        <Empty title={isHistory ? "No history" : search ? "No memories match" : "No memories yet"}>
          {!isHistory && !search && (
            <p>
              What a model keeps with <code>memory_save</code> appears here.
            </p>
          )}
        </Empty>
      )}
      <ul class="cards">
        {value?.map((memory) => (
          <MemoryCard key={memory.id} memory={memory} onChange={reload} />
        ))}
      </ul>
      {value?.length === limit && (
        <button type="button" class="plain more" onClick={() => setLimit(limit + PAGE)}>
          Show more
        </button>
      )}
    </>
  );
}
