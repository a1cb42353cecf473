import { test } from "vitest";
import { runPage } from "#support/run-page";
import { needProgram, needSandbox } from "#support/sandbox";
import { serve } from "#support/servers";

const SLOW = { timeout: 180_000 };
// These pages hold with or without a sandbox, and `auto` warns where none works.
const UNCONFINED = { YANTRA__SANDBOX__MODE: "off" };

test("the tools' reference shows what each tool prints", SLOW, async () => {
  await runPage("docs/reference/tools.md", {
    env: UNCONFINED,
    files: {
      "src/port.ts": "const port = 80;\nlisten(port);\n",
      "src/app/total.ts": "export const total = 1;\n",
    },
  });
});

test("the page on patches applies an envelope and a diff", SLOW, async () => {
  const branches = `git init -q; git add README.md; git commit -qm First; git checkout -qb feature
    echo New >README.md; git commit -qam Second; git checkout -q main`;
  await runPage("docs/reference/patches.md", {
    files: {
      "README.md": "Old\n",
      "old.py": "pass\n",
      "src/server.py":
        "class Server:\n    def start(self):\n        self.check()\n        self.listen(80)\n",
    },
    before: { "git diff main feature": ({ sh }) => sh(branches) },
  });
});

test("the page on syntax shows real notes and a real outline", SLOW, async () => {
  await runPage("docs/reference/syntax.md");
});

test("the page on the web shows a page's main content", SLOW, async () => {
  const site = await serve((_request, response) =>
    response.setHeader("content-type", "text/html").end(
      `<title>Install</title><nav><a href="/">Home</a></nav>
       <main><h1>Install</h1><p>Download the <a href="/releases">latest release</a>, and unpack it.</p></main>
       <footer>All rights reserved.</footer>`,
    ),
  );
  await runPage("docs/reference/web.md", {
    env: { YANTRA__POLICY__HOSTS__ALLOW_PRIVATE: site.host },
    swap: { "https://example.com": site.url },
  });
});

test("the page on input repair shows what is repaired and what is refused", SLOW, async () => {
  await runPage("docs/concepts/input-repair.md", {
    env: UNCONFINED,
    files: { "notes.txt": "Test on Monday.\nShip on Friday.\nRest.\n" },
  });
});

test("the shell's guide can be followed from the top", SLOW, async (context) => {
  await needSandbox(context);
  needProgram(context, "python3");
  await runPage("docs/guides/shell.md", {
    files: {
      "packages/api/package.json": "{}\n",
      "build.js": 'console.log("compiling\\ndist/index.js  41 kB\\nbuild finished");\n',
    },
  });
});
