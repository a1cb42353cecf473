import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { draftSettings } from "#support/drafts";
import { git } from "#support/sandbox";
import { forEachUser, withProject } from "./support/project.js";

const COMMIT = "git -c user.name=T -c user.email=t@example.com commit -qam";

forEachUser((user) => {
  test("a venv with full paths works in an overlay, whose commit and files are then applied", async (context) => {
    await draftSettings(context, "overlay");
    const { ws, run, yantra, write } = await withProject(context, user, ["python3 -V", "git -v"]);
    write({ "src/answer.py": "value = 1\n", ".gitignore": ".venv\n__pycache__\n" });
    await run([
      "python3 -m venv --without-pip .venv",
      'for it in .venv/lib/*/site-packages; do echo "$PWD/src" > $it/project.pth; done',
      `git init -q -b main && git add . && ${COMMIT} first`,
    ]);
    const outputs = await run(
      [
        `echo 'value = 42' > src/answer.py && ${COMMIT} second`,
        ".venv/bin/python -c 'import answer, os; print(answer.__file__, answer.value, os.getuid())'",
      ],
      { flags: ["--draft", "one"] },
    );
    expect(outputs[1]).toContain(`${ws}/src/answer.py 42 ${user.uid}\n`);
    expect(readFileSync(`${ws}/src/answer.py`, "utf8")).toBe("value = 1\n");
    expect(await yantra(["draft", "list"])).toMatch(/^one +overlay .* 1 change, 1 commit$/m);

    await yantra(["draft", "apply", "one"]);
    await yantra(["draft", "discard", "one"]);
    expect(readFileSync(`${ws}/src/answer.py`, "utf8")).toBe("value = 42\n");
    expect(["main", "draft/one"].map((it) => git(ws, "log", "--format=%s", it))).toEqual([
      "first\n",
      "second\nfirst\n",
    ]);
  });
});
