import type { Finding } from "@yantra/core";
import { HttpError } from "../http-error.js";
import { json, listOf, ref } from "../json-schema.js";
import { LIMIT } from "./call-routes.js";
import { type AdminRoute, route } from "./route.js";
import { DONE } from "./schemas.js";

/** The routes for the workspace's memory and health. */
export const stateRoutes = (diagnose: (() => Promise<Finding[]>) | undefined): AdminRoute[] => [
  route({
    method: "get",
    path: "/status",
    name: "status",
    description: "Which workspace this is, and what it has.",
    gives: json(ref("Status")),
    answer: async ({ operator }) => (await operator()).status(),
  }),
  route({
    method: "get",
    path: "/doctor",
    name: "doctor",
    description: "What `yantra doctor` finds for the server's own workspace.",
    gives: json(listOf(ref("Finding"))),
    async answer() {
      if (diagnose) return diagnose();
      throw new HttpError(404, "This server was started without the option `diagnose`.");
    },
  }),
  route({
    method: "get",
    path: "/memory",
    name: "memories",
    description: "The memories that match best, or else the newest.",
    query: { search: { type: "string", description: "What to look for." }, limit: LIMIT },
    gives: json(listOf(ref("Memory"))),
    answer: async ({ operator, query }) => (await operator()).memories(query),
  }),
  route({
    method: "get",
    path: "/memory/history",
    name: "memoryHistory",
    description: "The memories that a model has replaced or forgotten, the latest first.",
    query: { limit: LIMIT },
    gives: json(listOf(ref("HiddenMemory"))),
    answer: async ({ operator, query }) => (await operator()).memoryHistory(query),
  }),
  route({
    method: "delete",
    path: "/memory/{id}",
    name: "forgetMemory",
    description: "Erase a memory for good.",
    gives: DONE,
    answer: async ({ operator, id }) => (await operator()).forgetMemory(id),
  }),
  route({
    method: "post",
    path: "/memory/{id}/restore",
    name: "restoreMemory",
    description: "Bring a memory back from the history.",
    gives: DONE,
    answer: async ({ operator, id }) => (await operator()).restoreMemory(id),
  }),
];
