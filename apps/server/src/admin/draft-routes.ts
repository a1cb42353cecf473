import { json, listOf, ref, text } from "../json-schema.js";
import { type AdminRoute, route } from "./route.js";
import { DONE } from "./schemas.js";

const PATHS = {
  type: "array",
  items: text,
  description: "Only these files and folders, relative to the workspace, and no commits.",
} as const;

const REGENERABLE = {
  type: "boolean",
  description: "Also the folders that a build or an install makes again.",
} as const;

const KEEP = {
  type: "string",
  enum: ["workspace", "draft"],
  description: "For each conflict, keep this side's whole file.",
} as const;

const DIFF = {
  keep: KEEP,
  regenerable: REGENERABLE,
  stat: { type: "boolean", description: "`text` has only a line for each file." },
  ignored: { type: "boolean", description: "Also the content of files that git ignores." },
} as const;

/** The routes for reviewing drafts. Their `{id}` is the draft's name. */
export const draftRoutes = (): AdminRoute[] => [
  route({
    method: "get",
    path: "/drafts",
    name: "drafts",
    description: "The workspace's drafts, sorted by name.",
    gives: json(listOf(ref("Draft"))),
    answer: async ({ operator }) => (await operator()).drafts.list(),
  }),
  route({
    method: "get",
    path: "/drafts/{id}/diff",
    name: "draftDiff",
    description: "What applying the draft of this name would do.",
    query: { path: { type: "string", description: "Only this file or folder." }, ...DIFF },
    gives: json(ref("DraftDiff")),
    answer: async ({ operator, id, query: { path, ...rest } }) =>
      (await operator()).drafts.diff(id, { ...rest, paths: path ? [path] : undefined }),
  }),
  route({
    method: "post",
    path: "/drafts/{id}/diff",
    name: "draftDiffOfPaths",
    description: "What applying several of the draft's paths would do. It changes nothing.",
    body: { paths: PATHS, ...DIFF },
    gives: json(ref("DraftDiff")),
    answer: async ({ operator, id, body }) => (await operator()).drafts.diff(id, body),
  }),
  route({
    method: "post",
    path: "/drafts/{id}/apply",
    name: "applyDraft",
    description:
      "Bring the draft's changes into the workspace. A refusal is 409, and has changed nothing.",
    body: {
      paths: PATHS,
      regenerable: REGENERABLE,
      keep: KEEP,
      dryRun: { type: "boolean", description: "Only report what it would do." },
      fingerprint: {
        type: "string",
        description: "From a diff of the same selection. Refuse if that has changed.",
      },
    },
    gives: json(ref("DraftApplied")),
    answer: async ({ operator, id, body }) => (await operator()).drafts.apply(id, body),
  }),
  route({
    method: "delete",
    path: "/drafts/{id}",
    name: "discardDraft",
    description:
      "Delete the draft for good. It is 409 for one that is in use or has unapplied work.",
    query: { force: { type: "boolean", description: "Also if it has unapplied work." } },
    gives: DONE,
    answer: async ({ operator, id, query }) => (await operator()).drafts.discard(id, query),
  }),
];
