type StorageName = "sessionStorage" | "localStorage";

/** One origin may hold several consoles, each under a path of its own. */
const keyOf = (name: string): string => `yantra ${location.pathname} ${name}`;

export function readStored(place: StorageName, name: string): string | undefined {
  try {
    return window[place].getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(place: StorageName, name: string, value: string | undefined): void {
  try {
    if (value === undefined) window[place].removeItem(keyOf(name));
    else window[place].setItem(keyOf(name), value);
  } catch {
    // A browser that blocks site data throws. The value then lasts until the page is reloaded.
  }
}
