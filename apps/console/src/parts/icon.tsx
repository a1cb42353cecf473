import type { JSX } from "preact";

const RING = "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5";
const PATHS = {
  check: "M3 8.5l3.25 3.25L13 4.75",
  cross: "M4 4l8 8M12 4l-8 8",
  barred: `${RING}M3.7 3.7l8.6 8.6`,
  clock: `${RING}M8 4.75V8l2.25 1.5`,
  question: `${RING}M6.2 6.4a1.8 1.8 0 1 1 2.7 1.55c-.6.35-.9.65-.9 1.25M8 11.4v.1`,
  spinner: "M8 2.25A5.75 5.75 0 1 1 2.25 8",
  stop: "M4.25 4.25h7.5v7.5h-7.5z",
  warning: "M8 2.25L14.25 13.25H1.75zM8 6.5v3M8 11.4v.1",
  undo: "M5.5 3L2.5 6l3 3M2.5 6h7a3.75 3.75 0 0 1 0 7.5H6",
  redo: "M10.5 3l3 3-3 3M13.5 6h-7a3.75 3.75 0 0 0 0 7.5H10",
  refresh: "M13.25 9.5a5.5 5.5 0 1 1-.5-4M13.25 2.25v3.5h-3.5",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.5 10.5l3.25 3.25",
  left: "M10 3.5L5.5 8l4.5 4.5",
  right: "M6 3.5L10.5 8 6 12.5",
  up: "M8 13V3.5M4 7l4-4 4 4",
  child: "M4 2.5V8a2 2 0 0 0 2 2h6.5M10 7.5l2.5 2.5-2.5 2.5",
  system: `${RING}M8 1.75v12.5M8 5l4.5-1M8 8l6-1.25M8 11l5.5-1.25`,
  light:
    "M8 5.25a2.75 2.75 0 1 0 0 5.5 2.75 2.75 0 0 0 0-5.5M8 1.25v1.5M8 13.25v1.5M1.25 8h1.5M13.25 8h1.5M3.2 3.2l1.1 1.1M11.7 11.7l1.1 1.1M3.2 12.8l1.1-1.1M11.7 4.3l1.1-1.1",
  dark: "M13.5 9.75A6 6 0 0 1 6.25 2.5a6 6 0 1 0 7.25 7.25z",
} as const;

export type IconName = keyof typeof PATHS;
export type Tone = "good" | "bad" | "warn" | "busy" | "quiet";

export function Icon({ name, tone }: { name: IconName; tone?: Tone }): JSX.Element {
  return (
    <svg class={`icon icon-${name} ${tone ?? ""}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; onClick(): void }): JSX.Element {
  const { icon, label, onClick } = props;
  return (
    <button type="button" class="plain square" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
