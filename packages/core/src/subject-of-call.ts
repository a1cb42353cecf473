import type { CallEntry } from "./operator.js";

const MAX_NAMED_FILES = 20;

/** The part of a call that tells it from others of its tool, for a person. It is unescaped, and of any length. */
export function subjectOfCall({
  tool,
  input,
  changed = [],
}: Pick<CallEntry, "tool" | "input"> & Partial<Pick<CallEntry, "changed">>): string {
  const { command, pattern, url, query, action, path, id, content, code, patch, draft } =
    Object(input);
  const files = changed.slice(0, MAX_NAMED_FILES).join(" ");
  if (tool === "draft_apply") return `${draft}: ${files}`;
  if (tool === "run_script") return String(code).replace(/\s+/g, " ").trim();
  const main = [
    command ?? pattern ?? url ?? query ?? action,
    command ? undefined : (path ?? id ?? content),
  ]
    .filter((it) => typeof it === "string")
    .join(" ");
  if (main) return main;
  const whole = JSON.stringify(input) ?? "";
  return whole === "{}" || (patch && files) ? files : whole;
}
