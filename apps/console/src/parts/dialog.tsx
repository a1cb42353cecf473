import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  /** The buttons that act. The one that closes it comes first, and has the focus. */
  readonly actions?: ComponentChildren;
  readonly closeLabel?: string;
  onClose(): void;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, children, actions, closeLabel, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const closer = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, unlike removing it, gives the focus back.
    return () => element?.close();
  }, []);
  useLayoutEffect(() => closer.current?.focus(), [title]);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      <div class="dialog-body">{children}</div>
      <div class="dialog-actions">
        <button ref={closer} type="button" onClick={onClose}>
          {closeLabel ?? "Cancel"}
        </button>
        {actions}
      </div>
    </dialog>
  );
}
