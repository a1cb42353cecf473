import type { ToolContext } from "./context.js";
import type { Effect } from "./effect.js";
import type { Files } from "./files.js";
import type { Habits } from "./habits.js";
import type { JsonSchema } from "./json-schema.js";
import type { ToolImage } from "./result.js";

/** Neighbouring `read_only` calls run together. A call of any other tier runs alone. */
export type SafetyTier = "read_only" | "side_effecting" | "privileged";

/** What a model is told about a tool. */
export interface FunctionDecl {
  readonly name: string;
  readonly description: string;
  readonly parameters: JsonSchema;
}

/** What a tool returns. To fail, it throws. */
export type ToolOutput =
  | string
  | {
      readonly text: string;
      readonly images?: readonly ToolImage[];
      /** The tool has left something out to fit `ctx.maxOutputBytes`, and `text` says so. */
      readonly truncated?: boolean;
      /** Any JSON, for programs. A caller gets it by asking, and a model is never sent it. */
      readonly data?: unknown;
    };

/** A plain object. `defineTool` makes one, and so can anybody, with no import. */
export interface Tool<Input = unknown> extends FunctionDecl {
  readonly apiVersion: 1;
  readonly safetyTier: SafetyTier;
  /** A number, or a function of the input. Time spent waiting for a turn does not count. */
  readonly timeoutMs: number | Bivariant<Input, number>;
  /** False for a tool that never reaches beyond this machine. A hint for clients, not a rule. */
  readonly openWorld?: boolean;
  readonly habits?: Habits<Input>;
  /** Another tool of the same name takes its place, whichever is registered first. */
  readonly givesWay?: boolean;
  /** Left out of what a model is told. It can still be called, and `find_tools` finds it. */
  readonly deferred?: boolean;
  /** The shape of its `data`, which `find_tools` shows. Nothing is checked against it. */
  readonly dataSchema?: JsonSchema;
  /** Turns input that satisfies `parameters` into the tool's own, or throws to reject it. */
  parse?(input: unknown): Input | Promise<Input>;
  /** All that this call will touch. A tool without it is granted nothing. */
  effects?(input: Input): readonly Effect[];
  /**
   * For a person who is asked to approve the call: what it would do, such as a diff. `files` can
   * only read the paths in its effects. Without this, the input is shown.
   */
  preview?(input: Input, files: Files): string | Promise<string>;
  execute(input: Input, ctx: ToolContext): ToolOutput | Promise<ToolOutput>;
}

// Method syntax keeps a tool with a specific input assignable to `Tool<unknown>`.
type Bivariant<Input, Output> = { call(input: Input): Output }["call"];
