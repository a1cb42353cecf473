import { type Signal, signal } from "@preact/signals";

export const VIEWS = ["timeline", "memory", "doctor", "drafts"] as const;
const PARAMETERS = [
  "session",
  "search",
  "tool",
  "outcome",
  "changed",
  "call",
  "show",
  "draft",
] as const;

/** All that the address holds. `show` is `changes` for a session's diff, or `history` of memory. */
export type Route = { readonly view: (typeof VIEWS)[number] } & {
  readonly [name in (typeof PARAMETERS)[number]]?: string;
};

export const route: Signal<Route> = signal({ view: "timeline" });

function readAddress(): void {
  const [, path, query] = /^#\/([^?]*)(.*)$/.exec(location.hash) ?? [];
  const given = new URLSearchParams(query);
  route.value = {
    view: VIEWS.find((it) => it === path) ?? "timeline",
    ...Object.fromEntries(PARAMETERS.map((name) => [name, given.get(name) || undefined])),
  };
}

export function followAddress(): void {
  readAddress();
  addEventListener("hashchange", readAddress);
}

export function addressOf(target: Route): string {
  const query = new URLSearchParams();
  for (const name of PARAMETERS) if (target[name]) query.set(name, target[name]);
  return `#/${target.view}${query.size > 0 ? `?${query}` : ""}`;
}

/** The address of this view with some parts changed. */
export function addressWith(change: Partial<Route>): string {
  return addressOf({ ...route.value, ...change });
}

/** `replace` is for steps that the Back button should not retrace, such as typing. */
export function go(address: string, how: "push" | "replace" = "push"): void {
  history[`${how}State`](null, "", address);
  readAddress();
}
