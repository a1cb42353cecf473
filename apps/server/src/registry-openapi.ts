const string = { type: "string" };

const CALLS = {
  type: "object",
  required: ["calls"],
  additionalProperties: false,
  properties: {
    calls: {
      type: "array",
      maxItems: 1000,
      items: {
        type: "object",
        required: ["name"],
        additionalProperties: false,
        properties: { id: string, name: string, input: { type: ["object", "string"] } },
      },
    },
    subsets: {
      description: "A call, or a child call, is denied unless each of these has its tool.",
      type: "array",
      maxItems: 100,
      items: {
        type: "object",
        required: ["tools"],
        properties: { tools: { type: "array", items: string }, reason: string },
      },
    },
  },
};

const TOOL = {
  allOf: [{ $ref: "#/components/schemas/Declaration" }],
  required: ["safetyTier"],
  properties: {
    safetyTier: { enum: ["read_only", "side_effecting", "privileged"] },
    openWorld: { type: "boolean" },
  },
};

const DECISION = {
  type: "object",
  required: ["verdict", "rule", "reason"],
  properties: { verdict: { enum: ["allow", "ask", "deny"] }, rule: string, reason: string },
};

const listAnswer = (description: string, items: object): object => ({
  description,
  content: { "application/json": { schema: { type: "array", items } } },
});

const eventSwitch = (name: string, description: string): object => ({
  name,
  in: "query",
  schema: { type: "boolean" },
  description,
});

/** The OpenAPI paths of registry-routes.ts, given the parameters and the refusal that all routes share. */
export function registryPaths(session: object, data: object, refused: object): object {
  const requestBody = { required: true, content: { "application/json": { schema: CALLS } } };
  return {
    "/v1/registry/tools": {
      get: {
        operationId: "yantra.registry.tools",
        responses: { 200: listAnswer("The tools, with their tiers.", TOOL), default: refused },
      },
    },
    "/v1/registry/check": {
      post: {
        operationId: "yantra.registry.check",
        parameters: [session],
        requestBody,
        responses: {
          200: listAnswer("The verdict on each call. Nothing has run.", DECISION),
          default: refused,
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
            content: { "text/event-stream": { schema: string } },
          },
          default: refused,
        },
      },
    },
    "/v1/registry/calls/{id}": {
      delete: {
        operationId: "yantra.registry.cancel",
        parameters: [{ name: "id", in: "path", required: true, schema: string }],
        responses: {
          204: { description: "The request's calls are cancelled. Its stream has their results." },
          default: refused,
        },
      },
    },
  };
}
