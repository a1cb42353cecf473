import { flag, json, listOf, object, REFUSED, ref, text } from "./json-schema.js";

const closed = (schema: object): object => ({ ...schema, additionalProperties: false });

const CALL = object({ id: text, name: text, input: { type: ["object", "string"] } }, "name");
const SUBSET = {
  ...object({ tools: listOf(text), reason: text }, "tools"),
  description: "A call, or a child call, is denied unless each subset has its tool.",
};
const CALLS = closed(object({ calls: listOf(closed(CALL)), subsets: listOf(SUBSET) }, "calls"));

const safetyTier = { enum: ["read_only", "side_effecting", "privileged"] };
const TOOL = { allOf: [ref("Declaration"), object({ safetyTier, openWorld: flag }, "safetyTier")] };

const verdict = { enum: ["allow", "ask", "deny"] };
const DECISION = object({ verdict, rule: text, reason: text }, "verdict", "rule", "reason");

const listAnswer = (description: string, items: object): object => ({
  description,
  content: json(listOf(items)),
});

const eventSwitch = (name: string, description: string): object => ({
  name,
  in: "query",
  schema: flag,
  description,
});

/** The OpenAPI paths of registry-routes.ts, given the parameters that they share with the other tool routes. */
export function registryPaths(session: object, data: object): object {
  const requestBody = { required: true, content: json(CALLS) };
  return {
    "/v1/registry/tools": {
      get: {
        operationId: "yantra.registry.tools",
        responses: { 200: listAnswer("The tools, with their tiers.", TOOL), default: REFUSED },
      },
    },
    "/v1/registry/check": {
      post: {
        operationId: "yantra.registry.check",
        parameters: [session],
        requestBody,
        responses: {
          200: listAnswer("The verdict on each call. Nothing has run.", DECISION),
          default: REFUSED,
        },
      },
    },
    "/v1/registry/calls": {
      post: {
        operationId: "yantra.registry.run",
        parameters: [
          session,
          data,
          eventSwitch("progress", "Also send `progress` events."),
          eventSwitch("steps", "Also send a `step` event for each step of a call or a child call."),
        ],
        requestBody,
        responses: {
          200: {
            description:
              "`accepted`, with the request's `id`, once the calls are queued. Then a `result` for each, in order.",
            content: { "text/event-stream": { schema: text } },
          },
          default: REFUSED,
        },
      },
    },
    "/v1/registry/calls/{id}": {
      delete: {
        operationId: "yantra.registry.cancel",
        parameters: [{ name: "id", in: "path", required: true, schema: text }],
        responses: {
          204: { description: "The request's calls are cancelled. Its stream has their results." },
          default: REFUSED,
        },
      },
    },
  };
}
