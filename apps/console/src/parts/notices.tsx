import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.js";
import { visible } from "./visible.js";

export function Empty(props: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

export function Loading({ what }: { what: string }): JSX.Element {
  return (
    <p class="loading" role="status">
      <Icon name="spinner" /> {what}…
    </p>
  );
}

export function Failure({ error, retry }: { error?: Error; retry?(): void }): JSX.Element | null {
  if (!error) return null;
  return (
    <div class="notice bad" role="alert">
      <p>{visible(error.message)}</p>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

/** What cannot be taken back. */
export function NotCovered({ phrases }: { phrases?: readonly string[] }): JSX.Element | null {
  if (!phrases?.length) return null;
  return <p class="notice warn">Undo does not cover: {visible(phrases.join("; "))}.</p>;
}
