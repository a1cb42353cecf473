import type { Tool } from "./tool.js";

/** The default export of a module that the setting `plugins` names. */
export interface Plugin<Options = Record<string, unknown>> {
  readonly apiVersion: 1;
  /** Its options come from `[plugin_options.NAME]`. */
  readonly name: string;
  /** Called once, at the start. Nobody has checked the options: throw for a bad one. */
  tools(options: Options): readonly Tool[] | Promise<readonly Tool[]>;
}
