import type { JSX } from "preact";
import { Dialog } from "../parts/dialog.js";

const SHORTCUTS: readonly (readonly [keys: string, does: string])[] = [
  ["j k", "Open the next or the previous call"],
  ["g", "Go to the newest call"],
  ["Esc", "Close the call or the dialog"],
  ["/", "Search"],
  ["a", "Go to the waiting approval, where Tab reaches the answers"],
  ["1 2 3 4", "Timeline, memory, doctor, drafts"],
  ["?", "Show this list"],
];

export function Shortcuts({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Keyboard shortcuts" closeLabel="Close" onClose={onClose}>
      <dl class="facts">
        {SHORTCUTS.map(([keys, does]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
