import { expect, test } from "vitest";
import { draftSettings } from "#support/drafts";
import { runPage } from "#support/run-page";
import { needSandbox } from "#support/sandbox";
import { installCodex } from "#support/stand-ins";

test("each change on the page about undo is taken back", async (context) => {
  await needSandbox(context);
  const { sh } = await runPage("docs/guides/undo.md", {
    files: { ".gitignore": ".env\n", ".env": "A=1\n", "data.csv": "a,b\n", "notes.txt": "Hi\n" },
    before: {
      "gzip data.csv": ({ sh }) =>
        sh(`git init -q; git add .; git commit -qm First
            echo "// The app." > app.js; git add .; git commit -qm Second; yantra init`),
    },
  });
  expect(await sh("git status --short; git log --format=%s; cat .env")).toBe(
    "Second\nFirst\nA=1\n",
  );
}, 240_000);

test("the drafts on their page are applied", async (context) => {
  await needSandbox(context);
  await draftSettings(context, "overlay");
  const { sh } = await runPage("docs/guides/drafts.md", {
    files: {
      ".gitignore": ".pytest_cache\n",
      "src/login.py": "def login(name):\n    return find_user(name)\n",
      VERSION: "1.0\n",
    },
    before: {
      "yantra exec": ({ sh }) => sh("git init -q; git add .; git commit -qm First"),
      "-- codex": installCodex(`
        sed -i 's/find_user(name)/find_user(name.lower())/' src/login.py
        mkdir .pytest_cache; echo ok > .pytest_cache/last
        git commit -qam "Ignore case"`),
    },
  });
  expect(await sh("cat notes.md VERSION")).toBe("From a draft.\n2.0");
}, 240_000);

test("the journal's examples work", async () => {
  await runPage("docs/concepts/journal.md", {
    before: {
      "yantra clean": ({ sh }) =>
        sh(`mkdir ~/old-project; yantra -w ~/old-project call write_file path=a content=b
            rm -r ~/old-project`),
    },
  });
}, 120_000);
