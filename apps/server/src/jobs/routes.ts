import type { AdminRequest, AdminRoute } from "../admin/route.js";
import { route } from "../admin/route.js";
import { DONE } from "../admin/schemas.js";
import { HttpError } from "../http-error.js";
import { json, listOf, object, text } from "../json-schema.js";
import type { Jobs } from "./jobs.js";

/** A console has no `jobs`. */
export function jobRoutes(jobs: Jobs | undefined): AdminRoute[] {
  const list = route({
    method: "get",
    path: "/workspaces",
    name: "workspaces",
    description: "The jobs' workspaces on this server, by id.",
    gives: json(listOf(object({ id: text, createdAt: text }, "id", "createdAt"))),
    answer: async () => jobs?.list() ?? [],
  });
  if (!jobs) return [list];
  return [
    list,
    route({
      method: "put",
      path: "/workspaces/{id}",
      name: "createWorkspace",
      description:
        "Make a job's workspace. The id matches `[a-z0-9-]{1,64}`. For one that exists, it changes nothing and gives the same token.",
      gives: json(object({ id: text, token: text }, "id", "token")),
      creates: true,
      async answer({ c, id }) {
        const { token, isNew } = await jobs.create(agreedId({ c, id }));
        return c.json({ id, token }, isNew ? 201 : 200);
      },
    }),
    route({
      method: "delete",
      path: "/workspaces/{id}",
      name: "deleteWorkspace",
      description:
        "Stop a job's calls and processes, and remove its files, state, memories and token.",
      gives: DONE,
      answer: (request) => jobs.remove(agreedId(request)),
    }),
  ];
}

/** A balancer goes by the header, so one that differs from the path may have reached the wrong replica. */
function agreedId({ c, id }: Pick<AdminRequest<never, never>, "c" | "id">): string {
  if ((c.req.header("yantra-workspace") ?? id) === id) return id;
  throw new HttpError(400, "Yantra-Workspace must name the same workspace as the path does.");
}
