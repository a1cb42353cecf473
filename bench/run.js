// `npm run bench -- [SUITE…] [--locomo FILE [--model NAME] [--reranker NAME]] [--commands FILE] [--sources FOLDER]`: Yantra beside its peers, in one run.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { tableLine } from "./figures.js";

/** @type {Record<string, () => Promise<{ run(scratch: string): Promise<import("./figures.js").Row[]> }>>} */
const SUITES = {
  mcp: () => import("./mcp/suite.js"),
  registry: () => import("./registry/suite.js"),
  files: () => import("./files/suite.js"),
  syntax: () => import("./syntax/suite.js"),
  web: () => import("./web/suite.js"),
  shell: () => import("./shell/suite.js"),
  exec: () => import("./exec/suite.js"),
  journal: () => import("./journal/suite.js"),
  drafts: () => import("./drafts/suite.js"),
  http: () => import("./http/suite.js"),
  console: () => import("./console/suite.js"),
  agent: () => import("./agent/suite.js"),
  scripts: () => import("./scripts/suite.js"),
  memory: () => import("./memory/suite.js"),
};

const { values, positionals } = parseArgs({
  options: {
    locomo: { type: "string" },
    model: { type: "string" },
    reranker: { type: "string" },
    commands: { type: "string" },
    sources: { type: "string" },
    rows: { type: "boolean" },
  },
  allowPositionals: true,
});
const chosen =
  positionals.length > 0 || values.locomo || values.commands || values.sources
    ? positionals
    : Object.keys(SUITES);
if (!chosen.every((name) => Object.hasOwn(SUITES, name))) {
  console.error(
    `Usage: npm run bench -- [${Object.keys(SUITES).join(" | ")}]… [--locomo FILE [--model NAME] [--reranker NAME]] [--commands FILE] [--sources FOLDER]`,
  );
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), "yantra-bench-"));
try {
  if (values.rows) {
    const suite = await SUITES[chosen[0] ?? ""]?.();
    console.log((await suite?.run(mkdtempSync(join(scratch, "suite"))))?.map(tableLine).join("\n"));
  } else {
    console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
    if (chosen.length > 0) console.log("\n| | Yantra | Peer | Ratio |\n|---|---|---|---|");
    // A process each: the memory that one suite leaves would slow the next one's spawns.
    for (const name of chosen)
      execFileSync(process.execPath, [fileURLToPath(import.meta.url), "--rows", name], {
        stdio: "inherit",
      });
  }
  if (values.locomo) {
    const { recallTable } = await import("./memory/recall.js");
    const file = resolve(process.env.INIT_CWD ?? ".", values.locomo);
    for await (const row of recallTable(file, scratch, values)) console.log(row);
  }
  if (values.commands) {
    const { refusalTable } = await import("./shell/refusals.js");
    console.log(
      `\n${await refusalTable(resolve(process.env.INIT_CWD ?? ".", values.commands), scratch)}`,
    );
  }
  if (values.sources) {
    const { accuracyTable } = await import("./syntax/accuracy.js");
    for await (const row of accuracyTable(resolve(process.env.INIT_CWD ?? ".", values.sources)))
      console.log(row);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
