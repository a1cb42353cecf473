import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { draftsDir } from "@yantra/config";
import { openDrafts } from "@yantra/runtime";
import { describe, expect, test } from "vitest";
import { CHECKOUT } from "#support/cli";
import { inDraft, KINDS } from "#support/drafts";
import { journalFolderOf } from "#support/journal";
import { omitted, withDraft } from "#support/review";
import { git, makeRepository } from "#support/sandbox";

const LINES = "1\n2\n3\n4\n5\n";
const edit = (from, to, file = "f") =>
  `sed 's/^${from}$/${to}/' ${file} > t; cat t > ${file}; rm t`;

/** Makes the files clearly older than the draft. */
const letAge = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);

describe.for(KINDS)("in a draft that is %s", (kind) => {
  test("every sort of change is one entry, which undo and redo take", async (context) => {
    const files = {
      a: "a\n",
      gone: "g\n",
      "d/e/f": "f\n",
      "to-file/x": "x",
      "to-dir": "y",
      m: "m",
    };
    const config = { journal: { enabled: false } };
    const { sh, drafts, journal, tree } = await withDraft(context, kind, files, { config });
    const before = tree();
    await sh(`umask 022; echo b >> a; rm gone; mv d moved; rm -r to-file to-dir; echo z > to-file
      mkdir to-dir empty; echo w > to-dir/w; chmod 755 m; ln -s a link; seq 400000 > large`);
    const diff = await drafts.diff("one");
    expect(diff.text).toContain("--- a/a\n+++ b/a\n@@ -1,1 +1,2 @@\n a\n+b\n");
    expect(diff.text).toContain("renamed d/e/f to moved/e/f\n");
    expect(diff.files.find(({ path }) => path === "large")).toMatchObject({ isLeftOut: true });
    expect((await drafts.diff("one", { stat: true })).text).toContain("changed a +1 -0\n");
    expect(await drafts.apply("one", { dryRun: true })).not.toHaveProperty("id");
    expect(tree()).toEqual(before);

    const { id } = await drafts.apply("one", { fingerprint: diff.fingerprint });
    const after = tree();
    expect(after).toEqual({
      ...{ a: "644 a\nb\n", m: "755 m", link: "-> a", "empty/": "755", large: expect.any(String) },
      ...{ "moved/": "755", "moved/e/": "755", "moved/e/f": "644 f\n" },
      ...{ "to-file": "644 z\n", "to-dir/": "755", "to-dir/w": "644 w\n" },
    });
    expect(await journal.log()).toMatchObject([{ id, tool: "draft_apply" }]);
    const hasWork = async () => (await drafts.list())[0].hasUnappliedWork;
    expect(await hasWork()).toBe(false);
    await journal.undo();
    expect([tree(), await hasWork()]).toEqual([before, true]);
    await journal.redo();
    expect([tree(), await hasWork()]).toEqual([after, false]);
  });

  test("merges with the user's edits, again and again, and reverts none", async (context) => {
    const { sh, drafts, write, read, ws } = await withDraft(context, kind, { f: LINES });
    await sh(`${edit(1, "one")}; mkdir new; echo n > new/n; echo k > new/k`);
    write({ f: LINES.replace("5", "five") });
    fs.chmodSync(`${ws}/f`, 0o755);
    expect((await drafts.apply("one")).merged).toEqual(["f"]);
    expect(read("f")).toBe("one\n2\n3\n4\nfive\n");

    write({ f: "uno\n2\n3\n4\nfive\n" });
    fs.rmSync(`${ws}/new/k`);
    await sh(`${edit(3, "three")}; rm new/n`);
    await drafts.apply("one");
    expect(read("f")).toBe("uno\n2\nthree\n4\nfive\n");
    expect([fs.statSync(`${ws}/f`).mode & 0o777, fs.readdirSync(`${ws}/new`)]).toEqual([0o755, []]);
    expect(await drafts.apply("one")).toEqual({ files: [], merged: [], branches: [], leftOut: [] });
  });

  test("a change that was applied and then taken back in the draft is taken back", async (context) => {
    const { sh, drafts, tree } = await withDraft(context, kind, { "d/a": "a", gone: "g" });
    const before = tree();
    await sh("chmod 700 d; rm gone; touch made");
    await drafts.apply("one");
    await sh("chmod 755 d; printf g > gone; chmod 644 gone; rm made");
    await drafts.apply("one");
    expect(tree()).toEqual(before);
  });

  test("work that was undone and then taken by a git merge is the base of later work", async (context) => {
    const prepare = (ws) => void makeRepository(ws);
    const { sh, drafts, journal, ws, read } = await withDraft(
      context,
      kind,
      { f: "1\n" },
      { prepare },
    );
    await sh(
      "echo 2 > f; echo n > n; git add -A; git -c user.name=T -c user.email=t@example.com commit -qm two",
    );
    await drafts.apply("one");
    await journal.undo();
    git(ws, "merge", "-q", "draft/one");
    await sh("echo 3 > f; rm n");
    await drafts.apply("one");
    expect([read("f"), fs.existsSync(`${ws}/n`)]).toEqual(["3\n", false]);
  });

  test("a stale view of a replaced file does not revert the user's edit", async (context) => {
    const { sh, drafts, write, read, ws } = await withDraft(context, kind, { f: LINES });
    await sh("cat f");
    write({ next: LINES.replace("5", "five") });
    fs.renameSync(`${ws}/next`, `${ws}/f`);
    await sh(edit(1, "one"));
    await drafts.apply("one");
    expect(read("f")).toBe("one\n2\n3\n4\nfive\n");
  });

  test("a file with no recorded base is taken only if the real one is older than the draft", async (context) => {
    const files = { ".gitignore": "dist\n", "dist/a": "a", "dist/b": "b" };
    const { sh, drafts, write, read } = await withDraft(context, kind, files, { prepare: letAge });
    await sh("echo A > dist/a; echo B > dist/b");
    write({ "dist/b": "mine" });
    expect(omitted(await drafts.apply("one"))).toEqual(["regenerable dist/"]);
    expect(await drafts.list()).toMatchObject([{ changes: 0, hasUnappliedWork: false }]);
    await expect(drafts.apply("one", { regenerable: true })).rejects.toMatchObject({
      paths: ["dist/b"],
      message: expect.stringContaining("no record says"),
    });
    await drafts.apply("one", { paths: ["dist/a"] });
    expect([read("dist/a"), read("dist/b")]).toEqual(["A\n", "mine"]);
  });

  test("a file that the draft wrote again as it was is no work of the draft's", async (context) => {
    const files = { moved: "m\n", edited: "e\n", changed: "x\n", "d/gone": "g\n", late: "l\n" };
    const { sh, drafts, write, read, ws } = await withDraft(context, kind, files);
    write({ late: "saved since\n" });
    await sh("sed -i s/x/y/ moved edited changed d/gone; touch late");
    fs.renameSync(`${ws}/moved`, `${ws}/there`);
    for (const path of ["d", "late"]) fs.rmSync(`${ws}/${path}`, { recursive: true });
    write({ edited: "mine\n" });
    expect((await drafts.apply("one")).files).toEqual([{ path: "changed", action: "change" }]);
    expect(read("edited")).toBe("mine\n");
  });

  test("work that the journal did not keep arrives with the later work on that file", async (context) => {
    const files = {
      ".gitignore": "dist\nbuild\n",
      "dist/f": LINES,
      "dist/m": "m\n",
      "build/f": LINES,
    };
    const { sh, draft, drafts, read } = await withDraft(context, kind, files, { prepare: letAge });
    await sh(`${edit(1, "one", "dist/f")}; ${edit(1, "one", "build/f")}; echo a > dist/new`);
    letAge();
    await sh("mv dist/m moved; echo dist > .gitignore");
    await sh(`${edit(5, "five", "build/f")}; echo more >> moved`);
    for (const [path, from, to] of [
      ["dist/f", "5", "five"],
      ["dist/new", "a", "b"],
    ]) {
      await draft.output("read_file", { path });
      await draft.output("edit_file", { path, old_string: from, new_string: to });
    }
    await drafts.apply("one", { regenerable: true });
    const both = "one\n2\n3\n4\nfive\n";
    expect(["dist/f", "build/f", "dist/new", "moved"].map(read)).toEqual([
      both,
      both,
      "b\n",
      "m\nmore\n",
    ]);
  });

  test("conflicts change nothing, and the advice works", async (context) => {
    const files = { f: LINES, bin: "\0\x01\0", deleted: "d", edited: "e", "dir/x": "x" };
    const { sh, drafts, write, tree, ws, read, journal } = await withDraft(context, kind, files);
    await sh(`${edit(1, "one")}; printf '\\0\\2\\0' > bin; rm deleted; echo E > edited
      echo a > both; rm -r dir; echo file > dir; echo fine > fine`);
    write({ f: "uno\n", bin: "\0\x03\0", deleted: "D", both: "b\n", "dir/y": "y" });
    fs.rmSync(`${ws}/edited`);
    const [before, paths] = [tree(), ["bin", "both", "deleted", "dir", "edited", "f"]];
    await expect(drafts.apply("one")).rejects.toMatchObject({
      code: "conflict",
      paths,
      message: expect.stringContaining('"f" (both changed the same lines, or adjacent ones)'),
    });
    expect([tree(), await journal.log()]).toEqual([before, []]);
    expect((await drafts.diff("one")).text).toContain("-1\n+one\n");

    write({ both: "a\n" });
    await sh(edit("one", 1));
    await drafts.apply("one", { paths: ["fine", "both"] });
    expect(read("fine")).toBe("fine\n");
    const { conflicts } = await drafts.diff("one");
    expect(conflicts.map(({ path }) => path)).toEqual(["bin", "deleted", "dir", "edited"]);
  });

  test("a removed folder stays for the user's newer files, and one is made again for the draft's", async (context) => {
    const files = { "d/old": "o", "e/old": "o", "swap/a": "a" };
    const { sh, drafts, write, tree, ws, outside } = await withDraft(context, kind, files);
    await sh("rm -r d swap; echo n > e/new");
    write({ "d/new": "mine" });
    fs.rmSync(`${ws}/e`, { recursive: true });
    fs.renameSync(`${outside}/secret.txt`, `${ws}/swap/moved`);
    await drafts.apply("one");
    expect(Object.keys(tree())).toEqual(["d/", "d/new", "e/", "e/new", "swap/", "swap/moved"]);
  });

  test("an old folder that the user moves into a removed one stays whole", async (context) => {
    const files = { "d/a": "a", "old/deep/x": "x" };
    const { sh, drafts, tree, ws } = await withDraft(context, kind, files, { prepare: letAge });
    await sh("rm -r d");
    fs.renameSync(`${ws}/old`, `${ws}/d/old`);
    await drafts.apply("one");
    expect(Object.keys(tree())).toEqual(["d/", "d/old/", "d/old/deep/", "d/old/deep/x"]);
  });

  test("nothing is written through a symlink that took a folder's place", async (context) => {
    const { sh, drafts, ws, outside } = await withDraft(context, kind, { "d/a": "a" });
    await sh("echo n > d/new");
    fs.rmSync(`${ws}/d`, { recursive: true });
    fs.symlinkSync(outside, `${ws}/d`);
    await expect(drafts.apply("one")).rejects.toMatchObject({ code: "conflict", paths: ["d"] });
    expect(fs.readdirSync(outside)).toEqual(["secret.txt"]);
  });

  test("paths limit it, and a fingerprint holds it to what was reviewed", async (context) => {
    const { sh, drafts, tree, ws } = await withDraft(context, kind);
    await sh("mkdir -p d/e; touch a b c d/e/f d/g; mkfifo pipe");
    for (const paths of [["nothing"], ["../ws-other"], [""], ["d/e/f/g"], []])
      await expect(drafts.apply("one", { paths })).rejects.toMatchObject({
        code: "invalid_input",
      });
    await drafts.apply("one", { paths: ["./a", `${ws}/b`, "d/e/"] });
    expect(Object.keys(tree())).toEqual(["a", "b", "d/", "d/e/", "d/e/f"]);
    const diff = await drafts.diff("one");
    expect(omitted(diff)).toEqual(["special pipe"]);
    await sh("echo late > c");
    await expect(drafts.apply("one", diff)).rejects.toThrow("since that diff");
  });

  test("a swept log does not make applied work new, nor undone work applied", async (context) => {
    const { sh, drafts, write, ws, journal } = await withDraft(context, kind, { a: "a", b: "b" });
    await sh("echo A > a");
    await drafts.apply("one");
    await sh("echo B > b");
    await drafts.apply("one");
    await journal.undo();
    write({ a: "mine" });
    fs.rmSync(`${journalFolderOf(ws)}/log`, { recursive: true });
    expect(await drafts.diff("one")).toMatchObject({ files: [{ path: "b" }], conflicts: [] });
  });

  test("two drafts applied at once both arrive", async (context) => {
    const { sh, drafts, read, ws, config } = await withDraft(context, kind, { f: LINES });
    const two = await inDraft(context, kind, ws, { config, draft: "two" });
    await sh(edit(1, "one"));
    await two.output("edit_file", { path: "f", old_string: "5", new_string: "five" });
    await Promise.all([drafts.apply("one"), drafts.apply("two")]);
    expect(read("f")).toBe("one\n2\n3\n4\nfive\n");
  });

  test("a command that is still running gives the base", async (context) => {
    const { sh, drafts, write, read, root } = await withDraft(context, kind, { f: LINES });
    const running = sh(
      `${edit(1, "one")}; touch ${root}/edited; until [ -e ${root}/go ]; do sleep 0.05; done`,
    );
    await expect.poll(() => fs.existsSync(`${root}/edited`), { timeout: 20_000 }).toBe(true);
    write({ f: LINES.replace("5", "five") });
    await drafts.apply("one").finally(() => fs.writeFileSync(`${root}/go`, ""));
    await running;
    expect(read("f")).toBe("one\n2\n3\n4\nfive\n");
  });

  test.for(["finish", "roll_back", "apply"])("after a kill: %s", async (how, context) => {
    const { sh, drafts, tree, ws, journal } = await withDraft(context, kind, { a: "a" });
    const before = tree();
    await sh("echo A > a; mkdir many; for i in $(seq 1000); do echo $i > many/$i; done");
    const program = `import { openDrafts } from "${CHECKOUT}packages/runtime/dist/index.js";
      await (await openDrafts({ workspace: ${JSON.stringify(ws)} })).apply("one");`;
    const child = spawn(process.execPath, ["--input-type=module", "-e", program]);
    const watcher = fs.watch(ws, (_, name) => name === "many" && child.kill("SIGKILL"));
    expect(await once(child, "exit").finally(() => watcher.close())).toEqual([null, "SIGKILL"]);
    expect(tree().a).toBe("644 A\n");
    expect(fs.readdirSync(`${ws}/many`).length).toBeLessThan(1000);

    await (how === "apply" ? drafts.apply("one") : journal.recover(how));
    const [{ changes }] = await drafts.list();
    expect(changes).toBe(how === "roll_back" ? 1001 : 0);
    if (how !== "roll_back") {
      expect(fs.readdirSync(`${ws}/many`)).toHaveLength(1000);
      await journal.undo();
    }
    expect(tree()).toEqual(before);
  });

  test("discard spares a draft that is in use, has work or is damaged", async (context) => {
    const { sh, drafts, draft, ws, config } = await withDraft(context, kind);
    for (const name of ["bad", "clean"])
      await (await inDraft(context, kind, ws, { config, draft: name })).close();
    await sh("touch a");
    fs.writeFileSync(`${draftsDir(ws)}/bad/draft.json`, "{");
    expect(await drafts.list()).toMatchObject([
      { name: "bad", kind, hasUnappliedWork: true, problem: expect.stringContaining("damaged") },
      { name: "clean", isInUse: false, hasUnappliedWork: false },
      { name: "one", kind, isInUse: true, changes: 1, commits: 0, hasUnappliedWork: true },
    ]);
    const codeOf = (...args) => drafts.discard(...args).catch(({ code }) => code);
    expect(await codeOf("one", { force: true })).toBe("in_use");
    await draft.close();
    expect(
      await Promise.all(["one", "bad", "none", "..", "clean"].map((it) => codeOf(it))),
    ).toEqual(["unapplied", "unapplied", "not_found", "invalid_input", undefined]);
    for (const name of ["one", "bad"]) await drafts.discard(name, { force: true });
    expect(fs.readdirSync(draftsDir(ws))).toEqual([]);
  });

  test("a read-only profile shows the diff, and refuses the apply", async (context) => {
    const { sh, ws, tree } = await withDraft(context, kind);
    await sh("touch a");
    const drafts = await openDrafts({ workspace: ws, config: { profile: "read-only" } });
    expect((await drafts.diff("one")).files).toHaveLength(1);
    await expect(drafts.apply("one")).rejects.toThrow("read-only");
    expect(tree()).toEqual({});
  });
});

test("an overlay's work on a new real file arrives, although it once had a file of that name", async (context) => {
  const { sh, drafts, write, tree } = await withDraft(context, "overlay");
  await sh("touch deleted edited");
  await sh("rm deleted edited");
  write({ deleted: "mine\n", edited: "mine\n" });
  await sh("rm deleted; echo more >> edited");
  await drafts.apply("one");
  expect(tree()).toEqual({ edited: expect.stringContaining(" mine\nmore\n") });
});

test("an edit that an overlay's command saw, and the user then took back, does not return", async (context) => {
  const { sh, drafts, write, read, root } = await withDraft(context, "overlay", {
    f: LINES,
    g: LINES,
  });
  const running = sh(`touch ${root}/started; until [ -e ${root}/saved ]; do sleep 0.05; done
    ${edit(1, "one")}; ${edit(1, "one", "g")}`);
  await expect.poll(() => fs.existsSync(`${root}/started`), { timeout: 20_000 }).toBe(true);
  letAge();
  write({ f: `${LINES}debug\n`, g: `${LINES}kept\n` });
  fs.writeFileSync(`${root}/saved`, "");
  await running;
  write({ f: LINES });
  await expect(drafts.apply("one")).rejects.toMatchObject({ code: "conflict", paths: ["f"] });
  await drafts.apply("one", { paths: ["g"] });
  expect([read("f"), read("g")]).toEqual([LINES, "one\n2\n3\n4\n5\nkept\n"]);
});
