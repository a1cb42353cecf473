import type { Tool } from "./tool.js";

/** The default export of a module that the setting `plugins` names. */
export interface Plugin<Options = Record<string, unknown>> {
  readonly apiVersion: 1;
  /** Its options come from `[plugin_options.NAME]`. */
  readonly name: string;
  /**
   * What its tools may reach through `ctx.net` with no setting, even at a private address. No other tool gains
   * anything. An entry is a URL, which stands for its host and port, or `host` or `*.domain` with an optional `:port`.
   */
  readonly hosts?: Declared<Options>;
  /**
   * The environment variables that its tools read with `ctx.secret`. Their values are masked in what any call
   * gives, and commands do not get them.
   */
  readonly secrets?: Declared<Options>;
  /** Called once, at the start. Nobody has checked the options: throw for a bad one. */
  tools(options: Options): readonly Tool[] | Promise<readonly Tool[]>;
}

// Method syntax keeps a plugin with specific options assignable to `Plugin`.
type Declared<Options> = readonly string[] | { call(options: Options): readonly string[] }["call"];
