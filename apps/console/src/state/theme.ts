import { type Signal, signal } from "@preact/signals";
import { readStored, writeStored } from "./storage.js";

const THEMES = ["system", "light", "dark"] as const;
type Theme = (typeof THEMES)[number];

export const theme: Signal<Theme> = signal("system");

function apply(chosen: Theme = "system"): void {
  theme.value = chosen;
  document.documentElement.dataset.theme = chosen;
}

export function restoreTheme(): void {
  apply(THEMES.find((it) => it === readStored("localStorage", "theme")));
}

export function nextTheme(): void {
  apply(THEMES[THEMES.indexOf(theme.value) + 1]);
  writeStored("localStorage", "theme", theme.value);
}
