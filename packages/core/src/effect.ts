/**
 * Something that a call will touch. The policy judges effects, and the call's context then permits
 * those and no others.
 */
export type Effect =
  /** A path, absolute or relative to the workspace. A folder covers all that is below it. */
  | { readonly kind: "read" | "write"; readonly path: string }
  /**
   * One shell command, to the letter. With `background` it may outlast the call. Outside the
   * sandbox, it always needs approval.
   */
  | {
      readonly kind: "exec";
      readonly command: string;
      readonly background?: boolean;
      readonly outsideSandbox?: boolean;
      /** The folder that it starts in. Default: the workspace. */
      readonly cwd?: string;
      /** It gets a terminal. What is typed there is not judged. */
      readonly tty?: boolean;
      /** It goes on from the session's earlier such commands. The registry then fills in a missing `cwd`. */
      readonly keepState?: boolean;
    }
  /**
   * Requests with this method, to this URL and the paths below it. Tools leave `address` out: the
   * host sets it when it asks again about the IP address that it is about to connect to.
   */
  | {
      readonly kind: "net";
      readonly url: string;
      readonly method: string;
      readonly address?: string;
    }
  /** A named service that the policy cannot see into. */
  | { readonly kind: "use"; readonly service: string; readonly access: "read" | "write" }
  /** Calls through `ctx.tools`. `read` is for read_only tools alone, and is the default for a read_only tool. */
  | { readonly kind: "use"; readonly service: "tools"; readonly access?: "read" | "write" };
