/**
 * V8 doubles the young generation of a busy process until it takes 32 MB. Nearly all that a server
 * allocates is garbage by its next message, so a small one is as fast. This waits until the start
 * is over, which is the one time when a larger one helps.
 */
export function limitHeapGrowth(): void {
  setTimeout(async () => {
    (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1");
  }, 50).unref();
}
