import { ToolError } from "./tool-error.js";

/** The error for a file or package of Yantra's own that is not there. A bundler is the usual cause. */
export function missingPart(part: string, cause?: unknown): ToolError {
  const reason = cause instanceof Error ? ` (${cause.message.split("\n")[0]})` : "";
  return new ToolError(
    "failed",
    `A part of Yantra cannot be loaded: ${part}${reason}. If this program is bundled, leave the @yantra packages ` +
      "out of the bundle and install them beside it; with esbuild, that is --external:@yantra/*. " +
      "If it is not, install Yantra again.",
  );
}

/** Awaits an `import()`, and explains its failure. */
export function loadPart<T>(part: string, loading: Promise<T>): Promise<T> {
  return loading.catch((cause) => {
    throw missingPart(part, cause);
  });
}
