import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, IconButton } from "../parts/icon.js";
import { useLive } from "../state/live.js";
import { useKeys } from "../state/use-keys.js";
import { Question } from "./question.js";

/** The waiting questions, one at a time. One that arrives never takes the place of the one being read. */
export function Approvals(): JSX.Element | null {
  const waiting = useLive().approvals.value;
  const [chosen, setChosen] = useState<string>();
  const at = Math.max(
    0,
    waiting.findIndex(({ id }) => id === chosen),
  );
  const approval = waiting[at];
  const region = useRef<HTMLElement>(null);
  const focus = (): void => region.current?.focus();
  useLayoutEffect(() => setChosen(approval?.id), [approval?.id]);
  useKeys({ a: focus });
  if (!approval) return null;

  const turn = (by: number): void => setChosen(waiting.at((at + by) % waiting.length)?.id);
  return (
    <section class="approvals" aria-label="Approvals" tabIndex={-1} ref={region}>
      <div class="approvals-heading">
        <h2>
          <Icon name="question" tone="warn" /> Waiting for your approval
        </h2>
        {waiting.length > 1 && (
          <div class="pager">
            <IconButton icon="left" label="Previous question" onClick={() => turn(-1)} />
            {at + 1} of {waiting.length}
            <IconButton icon="right" label="Next question" onClick={() => turn(1)} />
          </div>
        )}
      </div>
      {/* The key gives each question new buttons, so the focus cannot rest on the next one's Allow. */}
      <Question key={approval.id} approval={approval} onAnswer={focus} />
    </section>
  );
}
