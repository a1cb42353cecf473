import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressWith, go, route } from "../state/route.js";
import { useKeys } from "../state/use-keys.js";
import { Icon } from "./icon.js";

const PAUSE_MS = 200;

/** A field for one part of the address, which it changes once the typing pauses. */
export function AddressField(props: {
  name: "search" | "tool";
  label: string;
  list?: string;
}): JSX.Element {
  const { name, label, list } = props;
  const inAddress = route.value[name] ?? "";
  const [text, setText] = useState(inAddress);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => setText(inAddress), [inAddress]);
  useLayoutEffect(() => {
    if (text === inAddress) return;
    const timer = setTimeout(() => go(addressWith({ [name]: text }), "replace"), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, inAddress]);
  useKeys(name === "search" ? { "/": () => field.current?.select() } : {});

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === "Enter" || key === "Escape") field.current?.blur();
  }

  return (
    <label class={`field field-${name}`}>
      {name === "search" && <Icon name="search" />}
      <input
        ref={field}
        type="search"
        aria-label={label}
        placeholder={label}
        list={list}
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}
