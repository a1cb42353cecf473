import { json, object, REFUSED, text } from "../json-schema.js";
import { ADMIN_PATH } from "./admin-app.js";
import type { AdminRoute } from "./route.js";

const WORKSPACE = {
  name: "Yantra-Workspace",
  in: "header",
  schema: text,
  description:
    "A job's id, or `token:NAME` for the workspace of `[server.tokens.NAME]`. Without it, the request is about the server's own workspace.",
};

/** The OpenAPI document's `paths` for these routes. */
export function adminPaths(routes: readonly AdminRoute[]): object {
  const paths: Record<string, object> = {};
  for (const {
    method,
    path,
    name,
    description,
    query = {},
    body,
    required = [],
    gives,
    creates,
  } of routes) {
    const operation = {
      operationId: `yantra.admin.${name}`,
      description,
      security: [{ operatorToken: [] }],
      parameters: [
        ...(path.includes("{id}")
          ? [{ name: "id", in: "path", required: true, schema: text }]
          : []),
        ...Object.entries(query).map(([name, { description, ...schema }]) => ({
          name,
          in: "query",
          description,
          schema,
        })),
        WORKSPACE,
      ],
      requestBody: body && {
        required: required.length > 0,
        content: json({ ...object(body, ...required), additionalProperties: false }),
      },
      responses: {
        200: { description: "Done.", content: gives },
        ...(creates && { 201: { description: "Made.", content: gives } }),
        default: REFUSED,
      },
    };
    paths[ADMIN_PATH + path] = { ...paths[ADMIN_PATH + path], [method]: operation };
  }
  return paths;
}
