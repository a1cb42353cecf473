import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "../parts/icon.js";
import { addressWith, go } from "../state/route.js";
import { useKeys } from "../state/use-keys.js";

interface Props {
  readonly label: string;
  readonly heading: ComponentChildren;
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Beside a list, or on a narrow screen over it. */
export function DetailPane({ label, heading, actions, children }: Props): JSX.Element {
  const close = (): void => go(addressWith({ call: undefined, show: undefined, draft: undefined }));
  useKeys({ Escape: close });
  return (
    <section class="detail" aria-label={label}>
      <header>
        <h2>{heading}</h2>
        {actions}
        <IconButton icon="cross" label="Close" onClick={close} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="detail-body" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}
