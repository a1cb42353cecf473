import type { Decision } from "@yantra/core";
import type { SyntaxNode, Word } from "unbash";
import { deny, quote } from "../decision.js";
import { toArgument } from "./argument.js";
import { opaque } from "./opaque.js";
import { judgeVariable } from "./variables.js";

const ARITHMETIC_TEST = /^-(eq|ne|lt|le|gt|ge)$/;
const NO_VARIABLES = "Use plain numbers there, or do the sum in a script";

/**
 * Refuses syntax behind which a command can hide. Most of it is arithmetic: bash evaluates the
 * value of any variable that it meets there, and runs the substitution in a value like `a[$(cmd)]`.
 */
export function refuseHiddenCode(node: SyntaxNode): Decision | undefined {
  switch (node.type) {
    case "Script":
      return node.errors?.[0] && syntaxError(node.errors[0].message);
    case "ArithmeticExpansion":
      return unlessNumeric(node.text.slice(1), node.text);
    case "ArithmeticCommand":
      return unlessNumeric(node.body, `((${node.body}))`);
    case "ArithmeticFor":
      return opaque("for ((…))", "Loop over a list of words");
    case "TestUnary":
      return /^-[vR]$/.test(node.operator) ? opaque(`[[ ${node.operator} ]]`, "Use -n") : undefined;
    case "TestBinary":
      return ARITHMETIC_TEST.test(node.operator)
        ? unlessNumeric(`${node.left.text} ${node.right.text}`, `[[ ${node.operator} ]]`)
        : undefined;
    case "ParameterExpansion": {
      const { operation, text } = node;
      if (node.prefix === "!" || operation?.type === "Transform" || operation?.type === "Unknown") {
        return opaque(text);
      }
      if (operation?.type === "Slice") {
        const refusal = unlessNumeric(
          `${operation.offset.text} ${operation.length?.text ?? ""}`,
          text,
        );
        if (refusal) return refusal;
      }
      const assigns = operation?.type === "Default" && operation.operator.endsWith("=");
      return unlessPlainIndex(node.index) ?? (assigns ? judgeVariable(node.parameter) : undefined);
    }
    case "Assignment":
      if (node.value.type === "Word") {
        const value = node.append ? undefined : toArgument(node.value).value;
        return unlessPlainIndex(node.index) ?? judgeVariable(node.name, value);
      }
      return node.value.elements.some((element) => element.text.startsWith("["))
        ? opaque(node.text)
        : (unlessPlainIndex(node.index) ?? judgeVariable(node.name));
    case "For":
    case "Select":
      return judgeVariable(node.name.value);
    case "FileDescriptorVariable":
      return opaque(`{${node.name}}`, "Use a numbered descriptor");
    case "Coproc":
      return opaque("coproc", "Use a pipe");
    case "Function":
      return opaque(`${node.name.text}()`, "Run the commands without a function");
    default:
      return undefined;
  }
}

function syntaxError(message: string): Decision {
  return deny(
    "shell.syntax",
    `The command is not valid shell: ${quote(message)}. Check its quotes and brackets.`,
  );
}

function unlessNumeric(expression: string, source: string): Decision | undefined {
  const withoutCounters = expression.replace(/\$[?#]/g, "0");
  return /^[\d\s()[\]+\-*/%<>=!&|^~?:,]*$/.test(withoutCounters)
    ? undefined
    : opaque(source, NO_VARIABLES);
}

function unlessPlainIndex(index: Word | undefined): Decision | undefined {
  return !index || index.text === "@" ? undefined : unlessNumeric(index.text, `[${index.text}]`);
}
