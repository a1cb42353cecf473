import type { Decision } from "@yantra/core";
import type { SyntaxNode } from "unbash";
import { deny } from "../decision.js";

/** The parser reads bash. Where `sh` will run the text, refuses what the two read differently. */
export function refuseBashOnly(node: SyntaxNode): Decision | undefined {
  if (!isBashOnly(node)) return undefined;
  return deny(
    "shell.bash_only",
    `This would be run by sh, which reads some of its syntax (${node.type}) differently from ` +
      "bash. Keep to POSIX shell syntax, or use bash, which the user may have to install.",
  );
}

function isBashOnly(node: SyntaxNode): boolean {
  switch (node.type) {
    case "AnsiCQuoted":
    case "LocaleString":
    case "BraceExpansion":
    case "ExtendedGlob":
    case "ProcessSubstitution":
    case "HereString":
    case "TestCommand":
    case "ArithmeticCommand":
    case "ArrayValue":
    case "Select":
    case "Time":
      return true;
    case "Redirect":
      return node.operator.startsWith("&");
    case "FileDescriptor":
      return node.end - node.pos > 1;
    case "Pipeline":
      return node.operators.includes("|&");
    case "CaseItem":
      return node.terminator?.endsWith("&") ?? false;
    case "Assignment":
      return Boolean(node.append || node.index);
    case "ArithmeticExpansion":
      return node.text.startsWith("$[");
    case "CommandExpansion":
      return node.text.startsWith("${");
    case "ParameterExpansion":
      // The two shells also disagree about quotes inside the braces.
      return (
        Boolean(node.index) ||
        /['"]/.test(node.text) ||
        !["Default", "Remove", undefined].includes(node.operation?.type)
      );
    default:
      return false;
  }
}
