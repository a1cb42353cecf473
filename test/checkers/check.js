// `npm run check:packages`: publint, are-the-types-wrong and knip, and the API reports in api/.
// With `-- --update` it rewrites the reports, where otherwise a difference is a failure.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { commandReport, packageReports } from "./reports.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "yantra-check-"));
const isUpdate = process.argv.includes("--update");
const run = (program, ...args) => promisify(execFile)(program, args, { cwd: root });

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

const check = (name, ...args) =>
  run(join(root, "test/checkers/node_modules/.bin", name), ...args).catch(({ stdout, stderr }) =>
    fail(`${name} ${args.join(" ")}\n${stdout}${stderr}`),
  );

function compareReports(reports) {
  const folder = join(root, "api");
  if (isUpdate) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (const [name, text] of reports) writeFileSync(join(folder, name), text);
  }
  const committed = new Map(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
  for (const name of new Set([...reports.keys(), ...committed.keys()])) {
    if (reports.get(name) !== committed.get(name))
      fail(
        `api/${name} is out of date. If the change is meant, and breaks nobody: npm run check:packages -- --update`,
      );
  }
}

try {
  const listed = JSON.parse(
    (await run("npx", "pnpm", "list", "--recursive", "--depth=-1", "--json")).stdout,
  );
  const folders = listed.filter((it) => !it.private).map((it) => it.path);
  compareReports(
    new Map([...packageReports(root, folders, scratch), ["cli.md", commandReport(root, scratch)]]),
  );

  if (!isUpdate) {
    await check("knip", "--treat-config-hints-as-errors");
    const published = folders.map((folder) => `--filter=./${relative(root, folder)}`);
    await run("npx", "pnpm", ...published, "pack", "--pack-destination", scratch);
    const tarballs = readdirSync(scratch).filter((it) => it.endsWith(".tgz"));
    if (tarballs.length !== folders.length)
      fail(`${tarballs.length} tarballs came of ${folders.length} packages.`);
    for (const tarball of tarballs.map((it) => join(scratch, it)))
      await Promise.all([
        check("publint", "run", "--strict", tarball),
        check("attw", "--profile=esm-only", tarball),
      ]);
  }
  if (!process.exitCode) console.log(`ok: ${folders.length} packages`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
