// `npm run bench -- [SUITE…] [--locomo FILE] [--commands FILE]`: Yantra beside its peers, in one run.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { tableLine } from "./figures.js";

/** @type {Record<string, () => Promise<{ run(scratch: string): Promise<import("./figures.js").Row[]> }>>} */
const SUITES = {
  mcp: () => import("./mcp/suite.js"),
  registry: () => import("./registry/suite.js"),
  files: () => import("./files/suite.js"),
  web: () => import("./web/suite.js"),
  shell: () => import("./shell/suite.js"),
  journal: () => import("./journal/suite.js"),
  http: () => import("./http/suite.js"),
  agent: () => import("./agent/suite.js"),
  memory: () => import("./memory/suite.js"),
};

const { values, positionals } = parseArgs({
  options: { locomo: { type: "string" }, commands: { type: "string" } },
  allowPositionals: true,
});
const chosen =
  positionals.length > 0 || values.locomo || values.commands ? positionals : Object.keys(SUITES);
if (!chosen.every((name) => Object.hasOwn(SUITES, name))) {
  console.error(
    `Usage: npm run bench -- [${Object.keys(SUITES).join(" | ")}]… [--locomo FILE] [--commands FILE]`,
  );
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), "yantra-bench-"));
try {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  if (chosen.length > 0)
    console.log("\n| | Yantra | Peer | Ratio | Target |\n|---|---|---|---|---|");
  for (const name of chosen) {
    const suite = await SUITES[name]?.();
    const rows = (await suite?.run(mkdtempSync(join(scratch, name)))) ?? [];
    console.log(rows.map(tableLine).join("\n"));
  }
  if (values.locomo) {
    const { recallTable } = await import("./memory/recall.js");
    const file = resolve(process.env.INIT_CWD ?? ".", values.locomo);
    console.log(`\n${await recallTable(file, scratch)}`);
  }
  if (values.commands) {
    const { refusalTable } = await import("./shell/refusals.js");
    console.log(
      `\n${await refusalTable(resolve(process.env.INIT_CWD ?? ".", values.commands), scratch)}`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true });
}
