// What the operator's routes answer with. The types in @yantra/core say what each member means.
import { flag, json, listOf, number, object, ref, text } from "../json-schema.js";

export const OUTCOMES = [
  ...["running", "ok", "interrupted", "unknown_tool", "invalid_input"],
  ...["denied", "timeout", "cancelled", "failed"],
] as const;

const texts = listOf(text);
const having = (required: object, optional: object = {}): object =>
  object({ ...required, ...optional }, ...Object.keys(required));
const MEMORY = { id: text, content: text, tags: texts, source: text, createdAt: text };
const FILE_DIFFS = listOf(
  having(
    { path: text, action: { enum: ["create", "change", "delete", "rename"] }, notes: texts },
    {
      ...{ from: text, hunks: text, lines: having({ added: number, removed: number }) },
      ...{ isLeftOut: flag, isIgnored: flag },
    },
  ),
);
const FILE_ACTIONS = listOf(
  having({ path: text, action: { enum: ["create", "change", "delete"] } }),
);
const DRAFT_PLAN = {
  merged: texts,
  branches: listOf(having({ name: text, commits: number }, { repository: text })),
  leftOut: listOf(
    having({
      path: text,
      why: { enum: ["regenerable", "refused", "repository", "outside", "special"] },
      reason: text,
    }),
  ),
};

export const DONE: object = json(having({ ok: { const: true } }));

export const ADMIN_SCHEMAS: Readonly<Record<string, object>> = {
  Status: having({ workspace: text, hasJournal: flag, hasMemory: flag }),
  CallEntry: having(
    {
      ...{ id: text, time: text, sessionId: text, tool: text, input: {} },
      ...{ verdict: { enum: ["allow", "ask", "deny", null] }, rule: { type: ["string", "null"] } },
      ...{ outcome: { enum: OUTCOMES }, durationMs: number, changed: texts },
    },
    {
      ...{ state: { enum: ["queued", "asking", "started"] }, output: text, isUndone: flag },
      ...{ parentId: text, exitCode: number, changedRepositories: texts, isBackground: flag },
      ...{ overlaps: texts, notCovered: texts, hasLoss: flag, draft: text },
    },
  ),
  Session: having({
    ...{ id: text, firstTime: text, lastTime: text },
    ...{ calls: number, errors: number, changing: number, running: number },
  }),
  Diff: having({
    text,
    files: FILE_DIFFS,
    notCovered: texts,
  }),
  Reversal: having(
    {
      entries: listOf(ref("CallEntry")),
      files: FILE_ACTIONS,
      ...{ includesCommand: flag, overridden: texts, notCovered: texts, fingerprint: text },
    },
    { id: text },
  ),
  Approval: having(
    {
      ...{ id: text, callId: text, tool: text, input: {}, preview: text, sessionId: text },
      ...{ rule: text, reason: text, isRepeatable: flag, askedAt: text },
    },
    { expiresAt: text, draft: text },
  ),
  Draft: having(
    {
      ...{ name: text, kind: { enum: ["overlay", "copy"] }, createdAt: text, isInUse: flag },
      ...{ changes: number, commits: number, hasUnappliedWork: flag },
    },
    { problem: text },
  ),
  DraftDiff: having({
    ...{ text, files: FILE_DIFFS, ...DRAFT_PLAN },
    ...{ conflicts: listOf(having({ path: text, reason: text })), fingerprint: text },
  }),
  DraftApplied: having({ files: FILE_ACTIONS, ...DRAFT_PLAN }, { id: text }),
  Memory: having(MEMORY, { score: number, newerId: text }),
  HiddenMemory: having({ ...MEMORY, hiddenAt: text }, { replacedBy: text }),
  Finding: having({ name: text, status: { enum: ["ok", "warning", "failed"] }, detail: text }),
};
