// For Yantra's own command, which bundles it. Not a public API: any of it may change.
export { initConfig, trustFolder } from "@yantra/config/internal";
export { batchRefusal } from "@yantra/core/internal";
export { decodeText } from "@yantra/text";
export { decodeUnicode, showControls } from "@yantra/text/internal";
export { chooseWorkspace } from "./choose-workspace.js";
export { diagnose, type Finding } from "./diagnose.js";
export { importMemories } from "./import-memories.js";
export { journalFromConfig } from "./journal-from-config.js";
export { openMemory } from "./open-memory.js";
export { type ListedCall, parseCalls } from "./parse-calls.js";

/** Loaded late, since most commands speak to no provider. */
export const loadFormats = (): Promise<typeof import("./formats.js")> => import("./formats.js");
export type { FormatName } from "./formats.js";
