import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { IconButton } from "../parts/icon.js";
import { useLive } from "../state/live.js";
import { addressOf, go, type Route, route, VIEWS } from "../state/route.js";
import { nextTheme, theme } from "../state/theme.js";
import { useKeys } from "../state/use-keys.js";
import { Shortcuts } from "./shortcuts.js";

const VIEW_LABELS = {
  timeline: "Timeline",
  memory: "Memory",
  doctor: "Doctor",
  drafts: "Drafts",
} as const;
const STATE_LABELS = { connecting: "Connecting", live: "Live", down: "Offline" } as const;

export function Header({ name, workspace }: { name?: string; workspace: string }): JSX.Element {
  const { state } = useLive().connection.value;
  const [isHelping, setHelping] = useState(false);
  // Going back to a view finds it as it was left.
  const visited = useRef<Partial<Record<Route["view"], Route>>>({});
  visited.current[route.value.view] = route.value;
  const addressOfView = (view: Route["view"]): string =>
    addressOf(visited.current[view] ?? { view });
  useKeys({
    ...Object.fromEntries(VIEWS.map((view, at) => [at + 1, () => go(addressOfView(view))])),
    "?": () => setHelping(true),
  });

  return (
    <header class="top">
      <h1 title={workspace}>
        <img src="icon.svg" alt="Yantra" width={22} height={22} />
        <bdi>{name ?? "Yantra"}</bdi>
      </h1>
      <nav class="tabs" aria-label="Views">
        {VIEWS.map((view) => (
          <a key={view} href={addressOfView(view)} aria-current={view === route.value.view}>
            {VIEW_LABELS[view]}
          </a>
        ))}
      </nav>
      <span class="connection">
        <span>{STATE_LABELS[state]}</span>
      </span>
      <IconButton icon={theme.value} label={`Theme: ${theme.value}`} onClick={nextTheme} />
      <span class="for-keyboards">
        <IconButton icon="question" label="Keyboard shortcuts" onClick={() => setHelping(true)} />
      </span>
      {isHelping && <Shortcuts onClose={() => setHelping(false)} />}
    </header>
  );
}
