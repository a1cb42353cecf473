import type { Finding } from "@yantra/core";
import { EXIT } from "../../exit.js";
import { configSources, type GlobalOptions } from "../../global-options.js";
import { displayable, indent, paint, print, printJson, reserveStdout } from "../../terminal.js";
import { diagnose } from "./diagnose.js";

const MARKS = { ok: ["green", "✓"], warning: ["yellow", "!"], failed: ["red", "✗"] } as const;

export async function doctor(options: GlobalOptions): Promise<number> {
  reserveStdout();
  const { workspace, agent } = options;
  const findings = await diagnose({ ...configSources(options), workspace, agent });
  if (options.json) printJson(findings);
  else print(findings.map(describe).join("\n"));
  return findings.some(({ status }) => status === "failed") ? EXIT.failed : EXIT.done;
}

function describe({ name, status, detail }: Finding): string {
  const [colour, mark] = MARKS[status];
  return `${paint(colour, mark)} ${name.padEnd(10)} ${indent(displayable(detail), 13).trimStart()}`;
}
