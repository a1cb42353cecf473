import { EXIT, UsageError } from "../../exit.js";
import type { MemoryOptions } from "../../memory-program.js";
import { createProgressBar } from "../../progress-bar.js";
import { print, printError, printJson } from "../../terminal.js";
import { memories } from "./describe.js";
import { withStore } from "./with-store.js";

export function reindex(options: MemoryOptions): Promise<number> {
  return withStore(options, async (store, { embedding }) => {
    if (!embedding.backend || embedding.backend === "none") {
      throw new UsageError(
        'There is no embedder to make vectors with. Set memory.embedding.backend to "openai" or ' +
          '"local". Search by words needs no reindexing.',
      );
    }
    const bar = createProgressBar("Embedding");
    const { embedded, refused } = await store
      .reindex({ all: options.all, onProgress: bar.show })
      .finally(bar.end);
    if (options.json) printJson({ embedded, refused });
    else if (embedded + refused.length > 0) print(`Embedded ${memories(embedded)}`);
    else print("Every memory has its vector.");
    for (const { id, reason } of refused) printError(`${id} has no vector. ${reason}`);
    return refused.length > 0 ? EXIT.failed : EXIT.done;
  });
}
