import { batchRefusal, type Registry, type ToolCall } from "@yantra/core";
import { parseJson } from "@yantra/text";
import type { Context } from "hono";
import type { Env } from "./caller.js";
import { HttpError } from "./http-error.js";
import { parseBody } from "./parse-body.js";

export interface RegistryRequest {
  /** The token's, narrowed by the request's subsets, which so hold for child calls too. */
  readonly registry: Registry;
  readonly calls: ToolCall[];
}

const MAX_SUBSETS = 100;

const isText = (value: unknown): value is string => typeof value === "string";

/** Reads `{ calls, subsets? }`. Any other member is refused, so that nobody takes it to have had an effect. */
export async function readRegistryRequest(c: Context<Env>): Promise<RegistryRequest> {
  const { readBody, tenant } = c.get("caller");
  const { calls, subsets = [], ...others } = Object(parseBody(await readBody(c.env), parseJson));
  refuseOthers(others, "The body");
  if (!Array.isArray(calls)) throw new HttpError(400, 'The body needs "calls", a list.');
  const refusal = batchRefusal(calls.length);
  if (refusal) throw new HttpError(413, refusal);
  if (!Array.isArray(subsets) || subsets.length > MAX_SUBSETS)
    throw new HttpError(400, `"subsets" must be a list of at most ${MAX_SUBSETS}.`);
  return { calls: calls.map(callIn), registry: subsets.reduce(narrowed, tenant.registry) };
}

function callIn(item: unknown, at: number): ToolCall {
  const { id, name, input, ...others } = Object(item);
  if (!isText(name) || !isText(id ?? ""))
    throw new HttpError(400, `Call ${at + 1} needs a "name". That, and any "id", is a string.`);
  refuseOthers(others, `Call ${at + 1}`);
  return { id: id ?? undefined, name, input };
}

function narrowed(registry: Registry, subset: unknown): Registry {
  const { tools, reason } = Object(subset);
  if (!Array.isArray(tools) || !tools.every(isText) || !isText(reason ?? ""))
    throw new HttpError(400, 'A subset looks like {"tools": ["read_file"], "reason": "optional"}.');
  const names = new Set(tools);
  return registry.subset(({ name }) => names.has(name), reason);
}

function refuseOthers(others: object, place: string): void {
  const [name] = Object.keys(others);
  if (name !== undefined)
    throw new HttpError(400, `${place} cannot have ${JSON.stringify(name.slice(0, 100))}.`);
}
