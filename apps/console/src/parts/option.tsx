import type { JSX } from "preact";

/** `flag` is the option's name on the command line, which the server's messages use. */
export function Option(props: {
  isOn: boolean;
  set(isOn: boolean): void;
  flag: string;
  children: string;
}): JSX.Element {
  return (
    <label class="option">
      <input type="checkbox" checked={props.isOn} onChange={() => props.set(!props.isOn)} />
      <span>
        {props.children} <code class="quiet">{props.flag}</code>
      </span>
    </label>
  );
}
