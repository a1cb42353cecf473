import type { Operator } from "@yantra/core";
import type { Context } from "hono";
import type { Env } from "../caller.js";
import type { Fields, Values } from "./read-request.js";

/** One of the operator's routes. The app and the OpenAPI document are both made from these. */
export interface AdminRoute<Query extends Fields = Fields, Body extends Fields = Fields> {
  readonly method: "get" | "post" | "put" | "delete";
  /** Below `/v1/admin`. It may hold `{id}`. */
  readonly path: string;
  /** The end of its operation's id. */
  readonly name: string;
  readonly description: string;
  readonly query?: Query;
  readonly body?: Body;
  /** The members that the body must have. */
  readonly required?: readonly (keyof Body & string)[];
  /** OpenAPI's `content` for the answer. */
  readonly gives: object;
  /** Gives a Response, or what to send as JSON. Nothing stands for `{ ok: true }`. */
  answer(request: AdminRequest<Query, Body>): Promise<unknown>;
}

export interface AdminRequest<Query extends Fields, Body extends Fields> {
  readonly c: Context<Env>;
  /** The path's `{id}`. */
  readonly id: string;
  readonly query: Values<Query>;
  readonly body: Values<Body>;
  /** Of the workspace that the request names. */
  operator(): Promise<Operator>;
}

/** Types a route's `answer` by its fields. */
export const route = <const Query extends Fields, const Body extends Fields>(
  it: AdminRoute<Query, Body>,
): AdminRoute => it as unknown as AdminRoute;
