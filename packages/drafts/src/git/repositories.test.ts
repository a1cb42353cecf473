import * as fs from "node:fs";
import { describe, expect, test } from "vitest";
import { KINDS } from "#support/drafts";
import { makeFolders } from "#support/folders";
import { makeHistory } from "#support/journal";
import { omitted, withDraft } from "#support/review";
import { git, makeRepository } from "#support/sandbox";
import { makeBranches } from "./branches.js";
import { findNewCommits } from "./commits.js";
import { gitIn } from "./run-git.js";

const commit = (name) =>
  `echo ${name} > ${name}; git add ${name}; git -c user.name=T -c user.email=t@example.com commit -qm ${name}`;
const subjects = (ws, ref) => git(ws, "log", "--format=%s", ref, "--").trim().split("\n");
const usersOwn = (ws) =>
  [
    ["for-each-ref", "--format=%(refname) %(objectname)"],
    ["rev-parse", "HEAD"],
    ["ls-files", "-s"],
  ]
    .flatMap((args) => git(ws, ...args).split("\n"))
    .filter((line) => !line.includes("heads/draft/"));

function inWorktree(ws) {
  makeHistory(ws);
  git(ws, "worktree", "add", "-b", "linked", "../linked");
  return fs.realpathSync(`${ws}/../linked`);
}
function inSubfolder(ws) {
  makeHistory(ws);
  return `${ws}/sub`;
}

describe.for(KINDS)("in a draft that is %s", (kind) => {
  test.for([makeHistory, inWorktree, inSubfolder])(
    "commits arrive as a branch, and move nothing of the user's: %o",
    async (prepare, context) => {
      const { sh, drafts, ws, read, journal } = await withDraft(
        context,
        kind,
        { "sub/a": "a" },
        { prepare },
      );
      expect(await drafts.list()).toMatchObject([{ commits: 0, hasUnappliedWork: false }]);
      await sh(commit("x"));
      git(ws, "commit", "--allow-empty", "--message=mine");
      git(ws, "branch", "-D", "side");
      const before = usersOwn(ws);
      expect(await drafts.list()).toMatchObject([{ changes: 1, commits: 1 }]);
      expect(await drafts.apply("one")).toMatchObject({
        branches: [{ name: "draft/one", commits: 1 }],
        leftOut: [],
      });
      expect([subjects(ws, "draft/one"), read("x")]).toEqual([["x", "second", "first"], "x\n"]);
      expect(await drafts.list()).toMatchObject([{ hasUnappliedWork: false }]);

      await sh(commit("y"));
      expect((await drafts.apply("one")).branches).toEqual([{ name: "draft/one", commits: 1 }]);
      expect((await journal.undo()).notCovered).toEqual([expect.stringContaining("draft/one")]);
      expect([subjects(ws, "draft/one")[0], usersOwn(ws)]).toEqual(["y", before]);
      git(ws, "fsck", "--strict");
    },
  );

  test("a branch that is checked out, rewritten or in the way is left alone", async (context) => {
    const { sh, drafts, ws } = await withDraft(context, kind, {}, { prepare: makeHistory });
    const namesAfter = async (script) => {
      await sh(script);
      return (await drafts.apply("one")).branches.map(({ name }) => name);
    };
    git(ws, "branch", "draft");
    expect(await namesAfter(commit("a"))).toEqual(["draft-one"]);
    git(ws, "worktree", "add", "../held", "draft-one");
    expect(await namesAfter(commit("b"))).toEqual(["draft-one-2"]);
    expect(await namesAfter("git commit -q --amend -m again")).toEqual(["draft-one-3"]);
    expect(["draft-one", "draft-one-2"].map((it) => subjects(ws, it)[0])).toEqual(["a", "b"]);
  });

  test("other branches arrive too, and stashes and tags are named", async (context) => {
    const { sh, drafts, ws } = await withDraft(context, kind, {}, { prepare: makeHistory });
    await sh(`git checkout -qb fix/x; ${commit("x")}; git checkout -q main
      git tag v2; echo other > second; git stash -q`);
    const report = await drafts.apply("one");
    expect(report.branches).toEqual([{ name: "draft/one-fix/x", commits: 1 }]);
    expect(report.leftOut).toMatchObject([
      { path: ".git/", reason: expect.stringContaining('a new stash and new tags ("v2")') },
    ]);
    expect([report.id, git(ws, "tag")]).toEqual([undefined, "v1\n"]);
    expect(await drafts.list()).toMatchObject([{ commits: 0, hasUnappliedWork: true }]);
  });

  test("a conflict, or a list of paths, brings no branch and no object", async (context) => {
    const { sh, drafts, write, tree } = await withDraft(
      context,
      kind,
      {},
      { prepare: makeHistory },
    );
    await sh(`${commit("x")}; ${commit("y")}`);
    write({ x: "mine" });
    const before = tree(true);
    await expect(drafts.apply("one")).rejects.toMatchObject({ code: "conflict" });
    await drafts.apply("one", { paths: ["y"] });
    expect(tree(true)).toEqual({ ...before, y: "644 y\n" });
  });

  test("nested repositories and submodules get branches of their own", async (context) => {
    function prepare(ws) {
      for (const folder of [ws, `${ws}/nested`, `${ws}/doomed`].reverse()) makeRepository(folder);
      git(ws, "-c", "protocol.file.allow=always", "submodule", "add", `${ws}/nested`, "libs/m");
    }
    const files = { "nested/a": "a", "doomed/a": "a" };
    const { sh, drafts, ws } = await withDraft(context, kind, files, { prepare });
    await sh(`(cd nested; ${commit("n")}); (cd libs/m; ${commit("m")}); rm -rf doomed`);
    const report = await drafts.apply("one");
    expect(report.branches.map((it) => it.repository).sort()).toEqual(["libs/m", "nested"]);
    expect(["nested", "libs/m"].map((it) => subjects(`${ws}/${it}`, "draft/one")[0])).toEqual([
      "n",
      "m",
    ]);
    expect(omitted(report)).toEqual(["repository doomed/.git/"]);
    expect(fs.readdirSync(`${ws}/doomed`)).toEqual([".git"]);
  });

  test("a repository that the user has deleted does not come back in pieces", async (context) => {
    const { sh, draft, drafts, ws } = await withDraft(context, kind, {}, { prepare: makeHistory });
    await sh(commit("x"));
    await draft.close();
    fs.rmSync(`${ws}/.git`, { recursive: true });
    expect(omitted(await drafts.apply("one"))).toEqual(["repository .git/"]);
    expect(fs.readdirSync(ws).sort()).toEqual(["second", "x"]);
  });

  test("changes beside a workspace that is a subfolder are named", async (context) => {
    const files = { "sub/a": "a", "other/b": "b" };
    const { sh, drafts, read } = await withDraft(context, kind, files, { prepare: inSubfolder });
    await sh("echo B > ../other/b; touch ../second");
    expect(omitted(await drafts.apply("one"))).toEqual(["outside ../other/b"]);
    expect(read("../other/b")).toBe("b");
  });
});

test("a branch that is taken back leaves its commits unapplied", async () => {
  const { ws, root } = makeFolders();
  makeRepository(ws);
  git(ws, "branch", "draft/old");
  git(root, "clone", ws, "copy");
  git(`${root}/copy`, "commit", "--allow-empty", "--message=new");
  const [old, tip] = [ws, `${root}/copy`].map((it) => git(it, "rev-parse", "HEAD").trim());
  const pair = { real: gitIn(`${ws}/.git`, ws), draft: gitIn(`${root}/copy/.git`, ws) };
  const [commits, before] = [await findNewCommits(pair, [tip]), git(ws, "for-each-ref")];
  const branches = [
    { name: "draft/old", tip, old },
    { name: "draft/new", tip },
  ];
  const takeBack = await makeBranches([{ pair, commits, branches }]);
  expect((await findNewCommits(pair, [tip])).size).toBe(0);
  await takeBack();
  expect([git(ws, "for-each-ref"), (await findNewCommits(pair, [tip])).size]).toEqual([before, 1]);
});
