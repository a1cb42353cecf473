import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { writeFiles } from "#support/folders";
import { journalFolderOf, withJournal } from "#support/journal";
import { needLinux } from "#support/processes";
import { git, makeRepository } from "#support/sandbox";

const MB = 1024 * 1024;
const PROJECT = {
  ".gitignore": ".env\n*.db\ndata/\nnode_modules/\ndist/\n",
  ".env": "KEY=secret\n",
  "dev.db": randomBytes(3 * MB),
  "data/rows.csv": "1,2\n".repeat(MB),
  "node_modules/a/index.js": "a",
  "node_modules/b/lib/deep/index.js": "b",
  "main.js": "main",
};

test.each([
  "gzip data/rows.csv",
  "tar cf all.tar data .env dev.db && rm -r data .env dev.db",
  "split -b 1000000 dev.db part && rm dev.db",
  "mv dev.db data/other.db; mv .env env",
  "truncate -s 10 dev.db; echo X=1 > .env",
  "mv node_modules old_modules",
  "mkdir sub; mv node_modules data .env sub; echo x > node_modules",
])("%s is taken back with no caveat, and brought back by redo", async (command) => {
  const { journal, sh, tree } = await withJournal(PROJECT);
  const first = tree();
  expect(await sh(command)).toBe("exit_code: 0\nstdout:\nstderr:\n");
  const last = tree();
  expect((await journal.undo()).notCovered).toEqual([]);
  expect(tree()).toEqual(first);
  await journal.redo();
  expect(tree()).toEqual(last);
});

test("a file of over 64 MB comes back after a write in place", async () => {
  const { ws, journal, sh, tree } = await withJournal({ big: "start" });
  fs.truncateSync(`${ws}/big`, 70 * MB);
  const first = tree();
  await sh("echo x | dd of=big bs=1 seek=40000000 conv=notrunc");
  expect((await journal.diff()).text).toContain(`large: from ${70 * MB} to ${70 * MB} bytes`);
  await journal.undo();
  expect(tree()).toEqual(first);
});

test("a small change to a large file stores little", async () => {
  const { journal, sh } = await withJournal({ log: randomBytes(20 * MB) });
  await sh("true");
  const { bytes } = await journal.usage();
  expect(bytes).toBeLessThan(21 * MB);
  for (const at of [1, 2, 3])
    await sh(`echo ${at} >> log; echo x | dd of=log bs=1 seek=${at}000000 conv=notrunc`);
  expect((await journal.usage()).bytes - bytes).toBeLessThan(MB);
});

test("a renamed folder takes along its ignored files, its repository and what a build made", async () => {
  const { ws, journal, sh, tree } = await withJournal(
    Object.fromEntries(Object.entries(PROJECT).map(([path, content]) => [`api/${path}`, content])),
  );
  makeRepository(`${ws}/api`);
  const first = tree(true);
  await sh("mv api server");
  expect((await journal.diff({ stat: true })).text).toContain(
    "renamed api/node_modules to server/node_modules",
  );
  await journal.undo();
  expect(tree(true)).toEqual(first);
});

describe("what a build makes again", () => {
  test("is named when it is deleted: by the command, the log and the undo", async () => {
    const { ws, journal, sh } = await withJournal(PROJECT);
    makeRepository(ws);
    const named = expect.stringMatching(/"node_modules".* needs installing/);
    expect((await sh("git clean -fdxq")).split("\n").at(-2)).toEqual(named);
    expect((await journal.log())[0]).toMatchObject({ hasLoss: true, notCovered: [named] });
    expect((await journal.undo()).notCovered).toEqual([named]);
    expect(fs.readdirSync(ws)).toEqual([".env", ".git", ".gitignore", "data", "dev.db", "main.js"]);
  });

  test.each([
    ["tar cf modules.tar node_modules && rm -r node_modules"],
    ["tar cf modules.tar node_modules && rm -r node_modules/b/lib/deep"],
    ["tar cf modules.tar node_modules", "rm -r node_modules"],
  ])("may live on in an archive, which only force deletes: %s", async (...commands) => {
    const { ws, journal, sh } = await withJournal(PROJECT);
    for (const command of commands) await sh(command);
    await expect(journal.undo()).rejects.toMatchObject({
      code: "not_covered",
      paths: ["modules.tar"],
    });
    await journal.undo({ force: true });
    expect(fs.existsSync(`${ws}/modules.tar`)).toBe(false);
  });

  test("does not stop an undo that passes over it, which says so", async () => {
    const { journal, sh, write } = await withJournal(PROJECT);
    await write("a", "");
    expect(await sh("mkdir dist; touch dist/x node_modules/c")).not.toContain("note:");
    expect((await journal.undo()).notCovered.join()).toMatch(
      /later call \w+, .*"node_modules".*"dist"/,
    );
  });

  test("keeps a file that was moved out of it", async () => {
    const { ws, journal, sh } = await withJournal(PROJECT);
    await setTimeout(50);
    await sh("mv node_modules/a/index.js here; touch made");
    expect((await journal.undo({ force: true })).notCovered.join()).toMatch(/moved in.*"here"/);
    expect(["here", "made"].map((name) => fs.existsSync(`${ws}/${name}`))).toEqual([true, false]);
  });

  test("and one that was moved out of it onto another stops the undo", async () => {
    const { ws, journal, sh } = await withJournal(PROJECT);
    await setTimeout(50);
    expect(await sh("mv node_modules/a/index.js main.js")).toMatch(/note: .*onto "main.js"/);
    await expect(journal.undo()).rejects.toMatchObject({ code: "not_covered" });
    await journal.undo({ force: true });
    expect(fs.readFileSync(`${ws}/main.js`, "utf8")).toBe("main");
  });

  const TAG = "Signature: 8a477f597d28d172789f06886806bc55\n";
  test.each([
    ["on the list and ignored", false, { ".gitignore": "dist\n" }, "dist", []],
    ["not ignored", true, {}, "dist", []],
    [
      "the home of a repository",
      true,
      { ".gitignore": "dist\n", "dist/a/b/.git/HEAD": "" },
      "dist",
      [],
    ],
    ["ignored, but not on the list", true, { ".gitignore": "out\n" }, "out", []],
    ["tagged as a cache", false, { ".gitignore": "out\n", "out/CACHEDIR.TAG": TAG }, "out", []],
    [
      "tagged, and ignored by its own rule",
      false,
      { "out/.gitignore": "*\n", "out/CACHEDIR.TAG": TAG },
      "out",
      [],
    ],
    ["tagged, but not ignored", true, { "out/CACHEDIR.TAG": TAG }, "out", []],
    ["named in the settings", false, { ".gitignore": "*-out\n" }, "a/x-out", ["*-out"]],
    ["named there by its path", false, { ".gitignore": "out\n" }, "a/out", ["a/out/"]],
    ["at another path", true, { ".gitignore": "out\n" }, "b/out", ["a/out"]],
    ["taken off the list", true, { ".gitignore": "dist\n" }, "dist", ["!dist"]],
  ])("a folder that is %s is kept: %s", async (_, isKept, files, folder, regenerable) => {
    const { ws, journal, sh } = await withJournal(
      { ...files, [`${folder}/x`]: "x", other: "" },
      { journal: { regenerable } },
    );
    await sh(`rm -r ${folder} other`);
    await journal.undo();
    expect(fs.existsSync(`${ws}/${folder}/x`)).toBe(isKept);
  });

  test.each([
    [[], "--index-version=2"],
    [[], "--index-version=4"],
    [[], "--split-index"],
    [["--object-format=sha256"], "--index-version=3"],
  ])("is kept from the moment that git tracks a file in it (%s %s)", async (init, format) => {
    const { ws, journal, sh, tree } = await withJournal({
      ".gitignore": "dist\n",
      "p/dist/é": "x",
      "p/dist/y": "y",
      "p/dist.js": "",
      "q/dist/z": "",
    });
    git(ws, "init", ...init);
    git(ws, "add", ".");
    await sh("true");
    git(ws, "add", "--force", "p/dist/é");
    git(ws, "update-index", format);
    await sh("rm -r p/dist q/dist");
    await journal.undo();
    expect(Object.keys(tree())).toEqual([
      ".gitignore",
      "p/",
      "p/dist/",
      "p/dist/y",
      "p/dist/é",
      "p/dist.js",
      "q/",
    ]);
  });

  test("is followed through the command that makes it ignored", async () => {
    const { journal, sh, tree } = await withJournal({ "build/a": "a", "build/b": "b" });
    const first = tree();
    await sh("rm build/a; echo build > .gitignore");
    await journal.undo();
    expect(tree()).toEqual(first);
  });
});

describe("a file beyond the budget", () => {
  const withLarge = () =>
    withJournal({ big: randomBytes(2 * MB), small: "small" }, { journal: { max_bytes: MB } });

  test.each(["rm big", "mv big other", "gzip -f big", "touch big; rm big"])(
    "comes back after %s",
    async (command) => {
      const { journal, sh, tree, warnings } = await withLarge();
      const first = tree();
      expect(await sh(command)).not.toContain("note:");
      expect([warnings, (await journal.usage()).trouble]).toEqual([
        [expect.stringContaining('"big"')],
        warnings[0],
      ]);
      await sh("touch later");
      await journal.undo({ sessionId: "default" });
      expect(tree()).toEqual(first);
    },
  );

  test("is lost to a write in place, which the command says, and which stops the undo", async () => {
    const { ws, journal, sh, write } = await withLarge();
    await write("earlier", "");
    expect(await sh("gzip -c big > big.gz; echo x > big; rm small")).toMatch(
      /note: undo cannot bring back .*"big"/,
    );
    await expect(journal.undo()).rejects.toMatchObject({ code: "not_covered" });
    expect(fs.readdirSync(ws)).toEqual(["big", "big.gz", "earlier"]);
    await journal.undo({ force: true });
    expect(fs.readdirSync(ws)).toEqual(["big", "earlier", "small"]);
  });

  test("is checked before it comes back", async () => {
    const { ws, journal, sh } = await withLarge();
    await sh("rm big");
    const links = `${journalFolderOf(ws)}/objects/links`;
    fs.writeFileSync(`${links}/${fs.readdirSync(links)[0]}`, "spoilt", { flag: "r+" });
    await expect(journal.undo()).rejects.toMatchObject({ code: "expired", paths: ["big"] });
  });

  test("is copied as soon as there is room", async () => {
    const { ws, journal, sh } = await withJournal(
      { a: randomBytes(2 * MB), b: randomBytes(2 * MB) },
      { journal: { max_bytes: 4 * MB } },
    );
    expect(await sh("gzip b")).toContain("second hard link");
    await sh("rm a");
    await sh("true");
    expect([fs.statSync(`${ws}/b`).nlink, (await journal.usage()).trouble]).toEqual([1, undefined]);
  });
});

test("diff hides what a command did to an ignored file, unless asked", async () => {
  const { ws, journal, sh, write } = await withJournal({
    "api/.gitignore": ".env*\n",
    "api/.env": "KEY=old\n",
    "api/.env.example": "KEY=\n",
  });
  git(ws, "init");
  git(ws, "add", "--force", "api/.env.example");
  await sh("rm api/.gitignore; echo KEY=new > api/.env; echo PORT= >> api/.env.example");
  expect((await journal.diff({ stat: true })).text).toMatch(
    /^changed api\/.env.example \+1 -0\nchanged api\/.env \(ignored.*\ndeleted api\/.gitignore \+0 -1\n$/,
  );
  expect((await journal.diff({ ignored: true })).text).toContain("-KEY=old\n+KEY=new\n");
  const { id } = await journal.undo();
  for (const target of [{ id }, { sessionId: "default" }])
    expect((await journal.diff(target)).text).not.toMatch(/old|new/);
  await write("api/.env", "KEY=by the model\n");
  expect((await journal.diff()).text).toContain("+KEY=by the model");
});

test("nor does it show a secret under another name", async () => {
  const { ws, journal, sh } = await withJournal(PROJECT);
  git(ws, "init");
  git(ws, "remote", "add", "origin", "https://me:secret@example.com/a");
  await sh("cp .env a; mv .env b; mv .git old");
  expect((await journal.diff()).text).not.toMatch(/=secret|:secret/);
});

test("a huge line in an ignore file does no harm", async () => {
  const { journal, sh, tree } = await withJournal({ ".gitignore": "1,".repeat(300_000), a: "" });
  const first = tree();
  expect(await sh("rm a")).not.toContain("note:");
  await journal.undo();
  expect(tree()).toEqual(first);
});

test("a denied file that goes with its folder is named as lost, and one that is renamed with it goes back", async () => {
  const { ws, journal, sh, tree } = await withJournal(
    {},
    { policy: { paths: { deny: [".env", "config"] } } },
  );
  writeFiles(ws, { "api/.env": "secret", "api/main.js": "" });
  makeRepository(ws);
  const first = tree(true);
  await sh("mv api server; rm -rf .git");
  await journal.undo();
  expect(tree(true)).toEqual(first);
  expect(await sh("rm -r api")).toMatch(/note: .*"api\/.env", which the policy denies/);
  await expect(journal.undo()).rejects.toMatchObject({ code: "not_covered" });
});

test("thousands of files come back, one that cannot be read among them", async () => {
  const { ws, journal, sh, tree } = await withJournal(
    Object.fromEntries(
      Array.from({ length: 3500 }, (_, at) => [`d${at % 9}/${at}`, "x".repeat(at)]),
    ),
  );
  const first = tree();
  fs.writeFileSync(`${ws}/d8/shut`, "", { mode: 0 });
  await sh("find . -type f -not -name shut -delete");
  fs.rmSync(`${ws}/d8/shut`);
  await journal.undo();
  expect(tree()).toEqual(first);
});

test("keeping a database that this process has open does not drop its locks", async (context) => {
  needLinux(context);
  const { ws, sh } = await withJournal();
  const database = new Database(`${ws}/app.db`);
  onTestFinished(() => database.close());
  database.exec("PRAGMA journal_mode = WAL; CREATE TABLE t (x)");
  const inodes = ["app.db", "app.db-shm"].map((name) => fs.statSync(`${ws}/${name}`).ino);
  const locked = () =>
    inodes.filter((ino) => fs.readFileSync("/proc/locks", "utf8").includes(`:${ino} `));
  for (const _ of [1, 2]) {
    database.exec("INSERT INTO t VALUES (1); PRAGMA wal_checkpoint");
    await sh("true");
    expect(locked()).toEqual(inodes);
  }
});

test("a file whose name is not UTF-8 is not kept, and that is said", async (context) => {
  needLinux(context);
  const { ws, journal, sh } = await withJournal({ "d/a": "a" });
  fs.writeFileSync(Buffer.from(`${ws}/d/caf\xe9`, "latin1"), "only copy");
  expect(await sh("touch d/b")).not.toContain("note:");
  expect(await sh("mv d e")).toMatch(/note: undo cannot bring back .*d\/caf/);
  await expect(journal.undo()).rejects.toMatchObject({ code: "not_covered" });
  await journal.undo({ force: true });
  expect(["d", "e"].map((name) => fs.readdirSync(`${ws}/${name}`, "latin1"))).toEqual([
    ["a", "b"],
    ["caf\xe9"],
  ]);
});
