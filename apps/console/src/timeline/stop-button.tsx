import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Failure } from "../parts/notices.js";
import { useLive } from "../state/live.js";

/** It says "Stopping" until the call has ended, and is then no longer drawn. */
export function StopButton({ id }: { id: string }): JSX.Element {
  const { operator, connection } = useLive();
  const [isSent, setSent] = useState(false);
  const [error, setError] = useState<Error>();
  function stop(): void {
    setSent(true);
    operator.cancel(id).catch((failure: Error) => {
      setSent(false);
      setError(failure);
    });
  }
  return (
    <>
      <button
        type="button"
        class="stop"
        disabled={connection.value.state !== "live"}
        onClick={stop}
      >
        <Icon name="stop" /> {isSent ? "Stopping…" : "Stop"}
      </button>
      {error && (
        <Dialog
          title="The call was not stopped"
          closeLabel="Close"
          onClose={() => setError(undefined)}
        >
          <Failure error={error} />
        </Dialog>
      )}
    </>
  );
}
