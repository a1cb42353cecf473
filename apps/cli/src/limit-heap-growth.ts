/**
 * V8 lets a busy process's young generation double until it takes 32 MB, and its old one grow fourfold
 * between collections. Nearly all that a server allocates is garbage by its next message, so a small heap
 * is as fast. This waits until the start is over, which is the one time when a larger one helps.
 */
export function limitHeapGrowth({ servesMany = false } = {}): void {
  // Requests that overlap outlive a small young generation, and are then costly to collect.
  const young = servesMany ? "" : " --semi-space-growth-factor=1";
  setTimeout(async () => {
    (await import("node:v8")).setFlagsFromString(`--heap-growing-percent=20${young}`);
  }, 50).unref();
}
