import type { FunctionDecl } from "@yantra/runtime";
import { adminPaths } from "./admin/admin-paths.js";
import type { AdminRoute } from "./admin/route.js";
import { ADMIN_SCHEMAS } from "./admin/schemas.js";
import { VERSION } from "./caller.js";
import { json, listOf, object, REFUSED, ref, text } from "./json-schema.js";

const id = { type: ["string", "number"] };
const SCHEMAS = {
  Call: object({ id, name: text, input: { type: "object" } }, "name"),
  Success: object(
    {
      id,
      ok: { const: true },
      output: text,
      truncated: { type: "boolean" },
      images: listOf(object({ mediaType: text, data: text }, "mediaType", "data")),
      data: { description: "For programs, with ?data=true." },
    },
    ...["ok", "output", "truncated"],
  ),
  Failure: object(
    {
      id,
      ok: { const: false },
      error: object({ code: text, message: text, paths: listOf(text) }, "code", "message"),
    },
    "ok",
    "error",
  ),
  Result: { oneOf: [ref("Success"), ref("Failure")] },
  Declaration: object(
    { name: text, description: text, parameters: { type: "object" } },
    "name",
    "description",
    "parameters",
  ),
};

const SESSION = {
  name: "Yantra-Session",
  in: "header",
  schema: text,
  description: "Calls with the same one share an order, processes and cookies.",
};
const DATA = {
  name: "data",
  in: "query",
  schema: { type: "boolean" },
  description: "Results carry `data`, where their tool gives any.",
};

function calling(operationId: string, description: string, input: object, output: object): object {
  const events = {
    "text/event-stream": {
      schema: { ...text, description: "`progress` events, and then one `result`." },
    },
  };
  return {
    post: {
      operationId,
      description,
      parameters: [SESSION, DATA],
      requestBody: { required: true, content: json(input) },
      responses: {
        200: {
          description: "The answer, also for a call that failed or was denied.",
          content: { ...json(output), ...events },
        },
        default: REFUSED,
      },
    },
  };
}

/** An OpenAPI 3.1 document, with an operation for each tool and operator route. A console has no `tools`. */
export function openApiFor(
  tools: readonly FunctionDecl[] | undefined,
  adminRoutes: readonly AdminRoute[] | undefined,
): object {
  const bearer = { type: "http", scheme: "bearer" };
  return {
    openapi: "3.1.0",
    info: { title: "Yantra", version: VERSION },
    security: [{ token: [] }],
    paths: { ...(tools && toolPaths(tools)), ...(adminRoutes && adminPaths(adminRoutes)) },
    components: {
      securitySchemes: { token: bearer, ...(adminRoutes && { operatorToken: bearer }) },
      schemas: { ...SCHEMAS, ...(tools && inputSchemas(tools)), ...(adminRoutes && ADMIN_SCHEMAS) },
    },
  };
}

function inputSchemas(tools: readonly FunctionDecl[]): object {
  // Dots keep these names from meeting a tool's.
  const inputs = tools.map(({ name, parameters }) => {
    const { $schema: _, $id: __, ...schema } = parameters;
    const rebase = (key: string, value: unknown): unknown =>
      key === "$ref" && typeof value === "string"
        ? value.replace(/^#(?=\/|$)/, `#/components/schemas/${name}.input`)
        : value;
    return [`${name}.input`, JSON.parse(JSON.stringify(schema, rebase))];
  });
  return Object.fromEntries(inputs);
}

function toolPaths(tools: readonly FunctionDecl[]): object {
  const list = {
    description: "Those that this token may call.",
    content: json(listOf(ref("Declaration"))),
  };
  return {
    "/v1/tools": {
      get: { operationId: "yantra.tools", responses: { 200: list, default: REFUSED } },
    },
    "/v1/batch": calling(
      "yantra.batch",
      "Run calls in order.",
      listOf(ref("Call")),
      listOf(ref("Result")),
    ),
    "/v1/session": {
      delete: {
        operationId: "yantra.closeSession",
        parameters: [SESSION],
        responses: { 204: { description: "Its processes have ended." }, default: REFUSED },
      },
    },
    ...Object.fromEntries(
      tools.map(({ name, description }) => [
        `/v1/tools/${name}`,
        calling(name, description, ref(`${name}.input`), ref("Result")),
      ]),
    ),
  };
}
