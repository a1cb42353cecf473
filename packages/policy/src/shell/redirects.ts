import type { Decision } from "@yantra/core";
import type { Redirect } from "unbash";
import { toArgument } from "./argument.js";
import { type Folders, within } from "./folders.js";
import { opaque } from "./opaque.js";

export type RedirectJudge = (access: "read" | "write", path: string) => Decision;

const STANDARD_STREAM = /^\/dev\/(null|stdin|stdout|stderr)$/;

/** Judges the file that a redirect opens as a file tool's would be, from each possible folder. */
export function judgeRedirect(node: Redirect, folders: Folders, judge: RedirectJudge): Decision[] {
  if (!node.target || node.target.parts?.every((part) => part.type === "ProcessSubstitution")) {
    return [];
  }
  const { value: path, source } = toArgument(node.target);
  if (path === undefined) return [opaque(`${node.operator} ${source}`)];
  const isDescriptor = node.operator.endsWith("&") && /^(\d+-?|-)$/.test(path);
  if (isDescriptor || STANDARD_STREAM.test(path)) return [];
  // bash expands the name after `>&` a second time.
  if (node.operator.endsWith("&")) return [opaque(`${node.operator} ${source}`, "Use > or <")];

  const from = path.startsWith("/") ? ["."] : folders;
  if (!from) {
    return [
      opaque(`${node.operator} ${source}`, "Use an absolute path, or a literal cd before it"),
    ];
  }
  const accesses = [
    ...(node.operator.includes("<") ? (["read"] as const) : []),
    ...(node.operator.includes(">") ? (["write"] as const) : []),
  ];
  return from.flatMap((folder) => accesses.map((access) => judge(access, within(folder, path))));
}
