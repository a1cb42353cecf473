import * as fs from "node:fs";
import { expect, test } from "vitest";
import { withCli } from "#support/cli";

/** Two workspaces with a journal and a memory each, of which `gone` has been deleted. */
async function withDeletedWorkspace() {
  const cli = withCli();
  const gone = `${cli.root}/gone`;
  fs.mkdirSync(gone);
  for (const workspace of [cli.ws, gone]) {
    await cli.yantra(["-w", workspace, "call", "write_file", "path=a", "content=a"]);
    await cli.yantra(["-w", workspace, "memory", "save", "a note"]);
  }
  fs.rmSync(gone, { recursive: true });
  const all = `${cli.root}/home/.local/state/yantra/workspaces`;
  const notes = fs.readdirSync(all).map((name) => `${all}/${name}/workspace.json`);
  const count = (name) =>
    fs.readdirSync(all).filter((it) => fs.existsSync(`${all}/${it}/${name}`)).length;
  return { ...cli, gone, notes, counts: () => ["journal", "memory.db"].map(count) };
}

test("clean removes a deleted workspace's journal once it has a yes, and leaves its memory", async () => {
  const { yantra, gone, counts } = await withDeletedWorkspace();
  expect(await yantra(["clean", "--dry-run"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`${gone}: journal`),
  });
  expect(await yantra(["clean"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--yes"),
  });
  expect(counts()).toEqual([2, 2]);
  await yantra(["clean", "--yes"]);
  expect([counts(), (await yantra(["undo"])).code]).toEqual([[1, 2], 0]);
});

test("--purge removes all of one workspace's state, and needs its name", async () => {
  const { yantra, ws, gone, counts } = await withDeletedWorkspace();
  expect((await yantra(["clean", "--purge", "--yes"])).code).toBe(2);
  await yantra(["clean", "--purge", "--yes", "--workspace", ws]);
  expect(counts()).toEqual([1, 1]);
  await yantra(["clean", "--purge", "--yes", "--workspace", gone]);
  expect(counts()).toEqual([0, 0]);
});

test.each([
  [
    "was on a disk that is not mounted",
    (note) => JSON.stringify({ ...JSON.parse(note), device: -1 }),
  ],
  ["is not known", () => ""],
])("a workspace that %s keeps its state", async (_, change) => {
  const { yantra, notes, counts } = await withDeletedWorkspace();
  for (const file of notes) fs.writeFileSync(file, change(fs.readFileSync(file, "utf8")));
  expect([(await yantra(["clean", "--yes"])).stdout, counts()]).toEqual([
    "There is nothing to remove.\n",
    [2, 2],
  ]);
});
