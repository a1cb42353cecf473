import type { Decision } from "@yantra/core";
import type { SyntaxNode } from "unbash";
import { deny } from "../decision.js";

/** Refuses a node that makes the text more than one plain command. */
export function refuseOperator(node: SyntaxNode): Decision | undefined {
  const operator = operatorOf(node);
  if (!operator) return undefined;
  return deny(
    "shell.operators",
    `Shell operators are blocked, and this command has ${operator}. Run one plain command per ` +
      "call (stdout and stderr both come back, and quoted operators are text), or ask the user " +
      "to set tools.shell.allow_operators = true.",
  );
}

function operatorOf(node: SyntaxNode): string | undefined {
  switch (node.type) {
    case "Script":
      return node.commands.length > 1 && !node.commands[0]?.background
        ? '";" or a line break'
        : undefined;
    case "Statement":
      return node.background ? '"&"' : undefined;
    case "AndOr":
    case "Pipeline":
      return node.operators[0] && `"${node.operators[0]}"`;
    case "Redirect":
    case "HereDoc":
    case "HereString":
      return `"${node.operator}"`;
    case "ProcessSubstitution":
      return `"${node.operator}("`;
    case "CommandExpansion":
    case "ArithmeticExpansion":
      return node.text.startsWith("`") ? '"`"' : `"${node.text.slice(0, 2)}"`;
    case "CompoundList":
    case "Case":
    case "Coproc":
    case "TestCommand":
    case "ArithmeticCommand":
      return "a compound statement";
    default:
      return undefined;
  }
}
