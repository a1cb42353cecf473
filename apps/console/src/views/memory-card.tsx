import type { HiddenMemory, StoredMemory } from "@yantra/client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog.js";
import { fullTime } from "../parts/format.js";
import { Failure } from "../parts/notices.js";
import { visible, visibleLine } from "../parts/visible.js";
import { useLive } from "../state/live.js";
import { useAction } from "../state/use-request.js";

export function MemoryCard(props: {
  memory: StoredMemory | HiddenMemory;
  onChange(): void;
}): JSX.Element {
  const { memory, onChange } = props;
  const { operator } = useLive();
  const [isAsking, setAsking] = useState(false);
  const action = useAction();
  const hidden = "hiddenAt" in memory ? memory : undefined;
  const content = (
    <p class="memory-text" dir="auto">
      {visible(memory.content)}
    </p>
  );

  function change(method: "forgetMemory" | "restoreMemory"): void {
    setAsking(false);
    action.run(() => operator[method](memory.id).then(onChange));
  }

  return (
    <li class="memory">
      {content}
      <div class="memory-meta">
        <small>
          {memory.tags.map((tag) => (
            <bdi key={tag} class="badge">
              {visibleLine(tag)}
            </bdi>
          ))}
          <span>
            {hidden
              ? `${hidden.replacedBy ? "Replaced" : "Forgotten"} ${fullTime(hidden.hiddenAt)}`
              : `Saved ${fullTime(memory.createdAt)}`}
          </span>
        </small>
        {hidden && (
          <button type="button" disabled={action.isBusy} onClick={() => change("restoreMemory")}>
            Restore
          </button>
        )}
        <button
          type="button"
          class="plain"
          disabled={action.isBusy}
          onClick={() => setAsking(true)}
        >
          Forget…
        </button>
      </div>
      <Failure error={action.error} />
      {isAsking && (
        <Dialog
          title="Forget this memory for good?"
          onClose={() => setAsking(false)}
          actions={
            <button type="button" class="danger" onClick={() => change("forgetMemory")}>
              Forget
            </button>
          }
        >
          {content}
          <p class="hint">It is erased, and does not go to the history. This cannot be undone.</p>
        </Dialog>
      )}
    </li>
  );
}
