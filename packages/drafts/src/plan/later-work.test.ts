import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { KINDS } from "#support/drafts";
import { withDraft } from "#support/review";
import { git, makeRepository } from "#support/sandbox";

const LINES = "1\n2\n3\n4\n5\n6\n7\n";
const MINE = LINES.replace("7", "mine");
const IN_REPOSITORY = { prepare: (ws) => void makeRepository(ws) };
const conflictsOf = async (drafts) => (await drafts.diff("one")).conflicts.map(({ path }) => path);

describe("what the user does after an overlay was made", () => {
  async function withLaterWork(context, isCommitted) {
    const made = await withDraft(context, "overlay", { a: LINES, gone: "g\n" }, IN_REPOSITORY);
    made.write({ a: MINE, added: "new\n" });
    if (isCommitted) {
      rmSync(`${made.ws}/gone`);
      git(made.ws, "add", "--all");
      git(made.ws, "commit", "--message=mine");
    }
    return made;
  }

  test.for([true, false])(
    "is not taken back by tidying in the draft (committed: %s)",
    async (isCommitted, context) => {
      const { sh, drafts, tree } = await withLaterWork(context, isCommitted);
      const before = tree();
      await sh("git checkout -q . && git clean -qfd && sed -i s/1/one/ a && echo own > own");
      expect(await conflictsOf(drafts)).toEqual(["a", "added", ...(isCommitted ? ["gone"] : [])]);
      await expect(drafts.apply("one")).rejects.toThrow("takes back a change");
      await drafts.apply("one", { keep: "workspace" });
      expect(tree()).toEqual({ ...before, own: expect.stringContaining("own") });
    },
  );

  test("can be built on, also in its own lines", async (context) => {
    const { sh, drafts, read } = await withLaterWork(context, true);
    await sh("sed -i s/1/one/ a; echo more >> added; echo other > gone");
    expect(await conflictsOf(drafts)).toEqual([]);
    await sh("sed -i s/mine/ours/ a");
    await drafts.apply("one");
    expect(read("a")).toBe(LINES.replace("1", "one").replace("7", "ours"));
    await sh("git checkout -q a");
    await drafts.apply("one");
    expect(read("a")).toBe(LINES);
  });
});

describe.for(KINDS)("in a draft that is %s", (kind) => {
  test("a change that both have made is the base of the next", async (context) => {
    const { sh, drafts, write, read } = await withDraft(context, kind, { a: LINES });
    await sh("sed -i s/7/mine/ a");
    write({ a: MINE });
    expect((await drafts.apply("one")).files).toEqual([]);
    await sh("sed -i s/mine/next/ a");
    await drafts.apply("one");
    expect(read("a")).toBe(LINES.replace("7", "next"));
  });

  test("what was uncommitted from the start can be taken back", async (context) => {
    function prepare(ws) {
      makeRepository(ws);
      git(ws, "mv", "a", "b");
    }
    const { sh, drafts, tree } = await withDraft(context, kind, { a: LINES }, { prepare });
    await sh("git reset -q --hard");
    await drafts.apply("one");
    expect(Object.keys(tree())).toEqual(["a"]);
  });

  test.for(["workspace", "draft"])(
    "keeping the side of the %s settles only the conflicts",
    async (keep, context) => {
      const { sh, drafts, write, read } = await withDraft(context, kind, { a: LINES, b: LINES });
      await sh("sed -i s/7/draft/ a; sed -i s/1/one/ b");
      write({ a: MINE, b: MINE });
      await drafts.apply("one", { paths: ["a"], keep });
      expect(read("a")).toBe(keep === "draft" ? LINES.replace("7", "draft") : MINE);
      expect(await conflictsOf(drafts)).toEqual([]);
      await drafts.apply("one", { keep });
      expect(read("b")).toBe(MINE.replace("1", "one"));
      expect(await drafts.list()).toMatchObject([{ hasUnappliedWork: false }]);
      await expect(drafts.apply("one", { keep: "mine" })).rejects.toMatchObject({
        code: "invalid_input",
      });
    },
  );
});
