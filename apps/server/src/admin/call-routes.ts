import type { ApprovalAnswer } from "@yantra/core";
import { HttpError } from "../http-error.js";
import { json, listOf, ref, text } from "../json-schema.js";
import { type AdminRoute, route } from "./route.js";
import { DONE, OUTCOMES } from "./schemas.js";
import { streamEvents } from "./stream-events.js";

export const LIMIT = {
  type: "integer",
  minimum: 1,
  maximum: 10_000,
  description: "How many to give at most. Default 100.",
} as const;

const DIFF = {
  path: { type: "string", description: "Only this file, however long its diff is." },
  ignored: {
    type: "boolean",
    description: "Also the content of ignored files that commands changed.",
  },
} as const;

const reversal = (name: "undo" | "redo", description: string): AdminRoute =>
  route({
    method: "post",
    path: `/${name}`,
    name,
    description: `${description} A refusal is 409, and has changed nothing.`,
    body: {
      id: { type: "string", minLength: 1, description: "An entry's id, or the start of one." },
      ids: { type: "array", items: text, description: "Several entries as one." },
      sessionId: { type: "string", description: "All of this session's changes." },
      git: { type: "boolean", description: "Also what was done to a repository." },
      force: { type: "boolean", description: "Go ahead over later changes, which are kept." },
      dryRun: { type: "boolean", description: "Only report what it would do." },
      fingerprint: {
        type: "string",
        description: "From a dry run. Refuse if the plan has changed.",
      },
    },
    gives: json(ref("Reversal")),
    answer: async ({ operator, body }) =>
      (await operator())[name](body).catch((error) => {
        // That there is nothing to undo is a refusal too.
        throw error.code === "not_found" ? new HttpError(409, error.message, error) : error;
      }),
  });

/** The routes for calls, their changes and their questions. */
export const callRoutes = (): AdminRoute[] => [
  route({
    method: "get",
    path: "/calls",
    name: "calls",
    description: "The running calls and then the log, each newest first.",
    query: {
      limit: LIMIT,
      before: { type: "string", description: "The id of the previous page's last entry." },
      session: { type: "string", description: "Only this session's." },
      tool: { type: "string", description: "Only this tool's." },
      outcome: {
        type: "string",
        enum: [...OUTCOMES, "error"],
        description: "`error` is for every call that has ended and is not `ok`.",
      },
      changed: { type: "boolean", description: "Only those that changed files." },
      since: { type: "string", format: "date-time", description: "Only those that began since." },
      search: {
        type: "string",
        description: "Text in the id, session, tool, rule, input or files.",
      },
    },
    gives: json(listOf(ref("CallEntry"))),
    answer: async ({ operator, query: { session: sessionId, since, ...filter } }) =>
      (await operator()).calls({
        ...filter,
        sessionId,
        since: since ? new Date(since) : undefined,
      }),
  }),
  route({
    method: "get",
    path: "/calls/{id}",
    name: "call",
    description: "One call. While it runs, it has the end of its output.",
    gives: json(ref("CallEntry")),
    answer: async ({ operator, id }) => (await operator()).call(id),
  }),
  route({
    method: "get",
    path: "/calls/{id}/diff",
    name: "callDiff",
    description: "What one call changed.",
    query: DIFF,
    gives: json(ref("Diff")),
    answer: async ({ operator, id, query }) => (await operator()).diff({ id, ...query }),
  }),
  route({
    method: "post",
    path: "/calls/{id}/cancel",
    name: "cancel",
    description: "Stop a running call. It is 409 for one that has ended.",
    gives: DONE,
    answer: async ({ operator, id }) => (await operator()).cancel(id),
  }),
  route({
    method: "get",
    path: "/events",
    name: "events",
    description: "Calls, output and questions, as they come.",
    gives: {
      "text/event-stream": {
        schema: {
          ...text,
          description: "`ready`, and then `call`, `output`, `gone` and `approvals`.",
        },
      },
    },
    answer: async ({ operator, c }) => streamEvents(await operator(), c.env.outgoing),
  }),
  route({
    method: "get",
    path: "/sessions",
    name: "sessions",
    description: "The sessions, starting with the one that has the latest call.",
    query: { limit: { ...LIMIT, description: "How many to give at most. Default: all." } },
    gives: json(listOf(ref("Session"))),
    answer: async ({ operator, query }) =>
      (await (await operator()).sessions()).slice(0, query.limit),
  }),
  route({
    method: "get",
    path: "/diff",
    name: "sessionDiff",
    description: "What one session changed.",
    query: { session: { type: "string", description: "Its name. This is required." }, ...DIFF },
    gives: json(ref("Diff")),
    async answer({ operator, query: { session: sessionId, ...rest } }) {
      if (sessionId === undefined) throw new HttpError(400, "Name the session, as ?session=NAME.");
      return (await operator()).diff({ sessionId, ...rest });
    },
  }),
  reversal("undo", "Take back a call or a session, or else the latest change."),
  reversal("redo", "Reverse an undo."),
  route({
    method: "get",
    path: "/approvals",
    name: "approvals",
    description: "The questions that are waiting, oldest first.",
    gives: json(listOf(ref("Approval"))),
    answer: async ({ operator }) => (await operator()).approvals(),
  }),
  route({
    method: "post",
    path: "/approvals/{id}",
    name: "answer",
    description: "Answer a question. It is 404 for one that no longer waits.",
    body: {
      answer: {
        type: "string",
        enum: ["once", "session", "no"],
        description: "`session` also allows the same call for the rest of its session.",
      },
      reason: { type: "string", description: "With `no`: why not. The model is told it." },
    },
    required: ["answer"],
    gives: DONE,
    answer: async ({ operator, id, body }) => (await operator()).answer(id, body as ApprovalAnswer),
  }),
];
