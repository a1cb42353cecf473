// Any calls in a draft leave the workspace alone, and an apply then gives what the same calls give directly.
// For a long run: SEQUENCES=1000 SEED=7 npx vitest run draft-sequences
import * as fs from "node:fs";
import { createRuntime, openDrafts } from "@yantra/runtime";
import { removeTree } from "@yantra/workspace";
import fc from "fast-check";
import { expect, test } from "vitest";
import { draftSettings, KINDS } from "#support/drafts";
import { makeFolders } from "#support/folders";
import { treeOf } from "#support/journal";
import { makeRepository } from "#support/sandbox";

const SEQUENCES = Number(process.env.SEQUENCES ?? 30);
const FILES = {
  ".gitignore": "*.db\nnode_modules/\n",
  "rows.db": Buffer.from([0, 1, 2, 255]),
  "node_modules/m/index.js": "x",
  a: "x\n",
  "d/b": "x\r\n",
  "d/e/c": "x",
};

const path = fc.constantFrom(
  "a",
  "d",
  "d/b",
  "d/e",
  "d/e/c",
  "d/new",
  "new",
  "new/f",
  "sp ace",
  "rows.db",
  "node_modules/m",
);
const command = fc
  .tuple(
    fc.constantFrom(
      (p, q) => `mv ${p} ${q}`,
      (p, q) => `test -e ${q} || { cp -RP ${p} tmp && mv tmp ${q}; }`,
      (p, q) => `rm -rf ${p}; ln -s ${q} ${p}`,
      (p) => `rm -rf ${p}`,
      (p) => `rm -rf ${p}; mkdir -p ${p}`,
      (p) => `rm -rf ${p}; echo file > ${p}`,
      (p) => `mkdir -p ${p} && echo x > ${p}/b`,
      (p) => `echo more >> ${p}`,
      (p) => `: > ${p}`,
      (p) => `touch ${p}`,
      (p) => `chmod 700 ${p}`,
    ),
    path,
    path,
  )
  .map(([make, p, q]) => ["shell_exec", { command: make(`'${p}'`, `'${q}'`) }]);
const call = fc.oneof(
  { weight: 6, arbitrary: command },
  fc
    .tuple(path, fc.boolean())
    .map(([path, append]) => ["write_file", { path, content: "x!", append }]),
  path.map((path) => [
    "edit_file",
    { path, edits: [{ old_text: "x", new_text: "xy", replace_all: true }] },
  ]),
  path.map((path) => [
    "apply_patch",
    { patch: `*** Begin Patch\n*** Delete File: ${path}\n*** End Patch` },
  ]),
);
const step = fc.oneof({ weight: 8, arbitrary: call }, fc.constantFrom("reopen", "apply"));

test.for(KINDS)(
  "calls in a draft that is %s, and an apply, equal the calls",
  { timeout: 60_000 + SEQUENCES * 5000 },
  async (kind, context) => {
    const config = {
      ...(await draftSettings(context, kind)),
      profile: "autonomous",
      sandbox: { mode: "external" },
      memory: { enabled: false },
    };
    const { root, ws: template } = makeFolders(FILES);
    makeRepository(template);
    let changing = 0;

    async function check(steps) {
      const folder = fs.mkdtempSync(`${root}/run`);
      const [direct, drafted] = ["direct", "drafted"].map((name) => {
        fs.cpSync(template, `${folder}/${name}/ws`, { recursive: true });
        return { workspace: `${folder}/${name}/ws`, config, stateDir: `${folder}/state` };
      });
      const open = () => createRuntime({ ...drafted, draft: "one" });
      const [plain, drafts] = [await createRuntime(direct), await openDrafts(drafted)];
      const first = treeOf(drafted.workspace, true);
      let [draft, expected] = [await open(), first];
      const applied = [];
      try {
        for (const it of [...steps, "apply"]) {
          if (it === "apply") {
            applied.push((await drafts.apply("one", { regenerable: true })).id);
            expect(treeOf(drafted.workspace)).toEqual(treeOf(direct.workspace));
            expect(await drafts.list()).toMatchObject([{ changes: 0, hasUnappliedWork: false }]);
            expected = treeOf(drafted.workspace, true);
          } else if (it === "reopen") draft = await draft.close().then(open);
          else for (const { registry } of [plain, draft]) await registry.execute(...it);
          expect(treeOf(drafted.workspace, true)).toEqual(expected);
        }
        const { journal, close } = await createRuntime(drafted);
        for (const _ of applied.filter(Boolean)) await journal.undo();
        await close();
        expect(treeOf(drafted.workspace, true)).toEqual(first);
        if (applied.some(Boolean)) changing++;
      } finally {
        await Promise.all([plain.close(), draft.close()]);
        removeTree(folder);
      }
    }
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 10 }), check), {
      numRuns: SEQUENCES,
    });
    expect(changing).toBeGreaterThan(SEQUENCES / 2);
  },
);
