// What a draft costs in a project of 100,000 files: to make, to work in and to apply.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRuntime, openDrafts } from "@yantra/runtime";
import { median, race, rounds } from "../figures.js";
import { makeProject } from "../files/tree.js";

/** @typedef {import("../figures.js").Row} Row */
/** @typedef {import("@yantra/runtime").Runtime} Runtime */
/** @typedef {{ workspace: string, stateDir: string, config: { profile: "autonomous" } }} Project */

const YANTRA = fileURLToPath(new URL("../../apps/cli/dist/yantra.js", import.meta.url));

/**
 * @param {string} scratch
 * @param {number} files
 * @returns {Project}
 */
function projectOf(scratch, files) {
  const workspace = join(scratch, `project${files}`);
  makeProject(workspace, files);
  return { workspace, stateDir: join(scratch, "yantra"), config: { profile: "autonomous" } };
}

/** @type {(runtime: Runtime, command: string) => Promise<void>} */
async function runIn({ registry }, command) {
  const result = await registry.execute("shell_exec", { command });
  assert.match(result.ok ? result.output : result.error.message, /^exit_code: 0\n/);
}

/**
 * @param {Project} project
 * @param {string} scratch
 * @returns {Promise<Row[]>}
 */
async function measureMaking(project, scratch) {
  const { workspace } = project;
  const drafts = await openDrafts(project);
  /** @type {(kind: "overlay" | "copy") => () => Promise<void>} */
  const making = (kind) => async () => {
    const config = { drafts: { kind: kind === "copy" ? kind : /** @type {const} */ ("auto") } };
    const runtime = await createRuntime({ ...project, config, draft: kind });
    assert.equal(runtime.draft?.kind, kind);
    await runtime.close();
  };
  const [tree, copy] = [join(scratch, "worktree"), join(scratch, "copy")];
  const git = (/** @type {string[]} */ ...args) => execFileSync("git", args, { cwd: workspace });
  const contenders = [
    making("overlay"),
    making("copy"),
    () => git("worktree", "add", "--quiet", "--detach", tree),
    () => execFileSync("cp", ["-a", workspace, copy]),
  ].map((make) => ({ make, times: /** @type {number[]} */ ([]) }));
  for (const _ of rounds(3)) {
    for (const { make, times } of contenders) {
      execFileSync("sync");
      times.push(...(await race([0], [make])));
    }
    for (const name of ["overlay", "copy"]) await drafts.discard(name);
    for (const folder of [tree, copy]) rmSync(folder, { recursive: true });
    git("worktree", "prune");
  }
  const [overlay = 0, copied = 0, worktree = 0, cp = 0] = contenders.map((it) => median(it.times));
  return [
    { label: "Making an overlay, beside `git worktree add` (ms)", ours: overlay, peer: worktree },
    { label: "Making an overlay, beside `cp -a` (ms)", ours: overlay, peer: cp },
    { label: "Making a copy, beside `cp -a` (ms)", ours: copied, peer: cp },
  ];
}

/**
 * @param {Project} project
 * @param {string} scratch
 * @returns {Promise<Row[]>}
 */
async function measureCommands(project, scratch) {
  const both = [await createRuntime({ ...project, draft: "work" }), await createRuntime(project)];
  /** @type {Row[]} */
  const rows = [];
  for (const [command, count] of /** @type {const} */ ([
    ["true", 100],
    ["echo line >> package0/part0/file1.ts", 100],
    ["git status --short", 11],
    ["grep -r NEEDLE package*", 5],
  ])) {
    for (const runtime of both) await runIn(runtime, command);
    const [ours = 0, peer = 0] = await race(
      rounds(count),
      both.map((runtime) => () => runIn(runtime, command)),
    );
    rows.push({ label: `\`${command}\` in a draft, beside outside (ms)`, ours, peer });
  }
  await Promise.all(both.map((runtime) => runtime.close()));

  const env = { ...process.env, XDG_STATE_HOME: scratch, XDG_CONFIG_HOME: scratch };
  const call = ["--profile", "autonomous", "call", "shell_exec", "command=true"];
  const [ours = 0, peer = 0] = await race(
    rounds(5),
    [["--draft", "work"], []].map(
      (flags) => () =>
        execFileSync(process.execPath, [YANTRA, ...call, ...flags], {
          cwd: project.workspace,
          env,
        }),
    ),
  );
  return [...rows, { label: "A whole `yantra call` of `true`, the same (ms)", ours, peer }];
}

/**
 * @param {Project[]} projects The large one, and then the small one.
 * @param {number} count
 * @returns {Promise<Row>}
 */
async function measureApply(projects, count) {
  const paths = rounds(count).map((at) => `package0/part${at % 40}/added${count}-${at}.ts`);
  const runs = await Promise.all(
    projects.map(async (project) => ({
      project,
      drafts: await openDrafts(project),
      times: /** @type {number[]} */ ([]),
    })),
  );
  for (const round of rounds(5)) {
    for (const { project, drafts, times } of runs) {
      const runtime = await createRuntime({ ...project, draft: "apply" });
      await runIn(runtime, `echo ${round} | tee -a ${paths.join(" ")}`);
      await runtime.close();
      execFileSync("sync");
      times.push(...(await race([0], [() => drafts.apply("apply")])));
      assert(readFileSync(join(project.workspace, `${paths[0]}`), "utf8").endsWith(`${round}\n`));
      await drafts.discard("apply");
    }
  }
  const [ours = 0, peer = 0] = runs.map(({ times }) => median(times));
  return { label: `Applying ${count} files, beside the same among 1,000 files (ms)`, ours, peer };
}

/**
 * @param {string} scratch
 * @returns {Promise<Row[]>}
 */
export async function run(scratch) {
  const [large, small] = [projectOf(scratch, 100_000), projectOf(scratch, 1000)];
  return [
    ...(await measureMaking(large, scratch)),
    ...(await measureCommands(large, scratch)),
    await measureApply([large, small], 10),
    await measureApply([large, small], 1000),
  ];
}
