// What a model that makes no mistake would send for each task, with and without scripts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/**
 * One turn of the model: its calls, and what each printed.
 * @typedef {(...calls: [name: string, input: object][]) => Promise<string[]>} Turn
 * @typedef {object} Task
 * @property {string} name
 * @property {Record<string, string>} files
 * @property {(turn: Turn) => Promise<unknown>} direct
 * @property {string[]} queries What to ask `find_tools`, where the server is deferred.
 * @property {string[]} needs The tools that those must find.
 * @property {(turn: Turn) => Promise<unknown>} scripted
 * @property {(workspace: string, calls: string[]) => void} check
 */

/** @type {(code: string) => [string, object]} */
const script = (code) => ["run_script", { code: code.replace(/^ +/gm, "") }];
const SOURCES = Array.from({ length: 30 }, (_, at) => `src/routes/page${at}.js`);
const moduleText = (/** @type {number} */ at) =>
  `import { getUser } from "../users.js";\nimport { render } from "../render.js";\n\nexport async function page${at}(request) {\n  const user = await getUser(request.session);\n  return render("page${at}", { user });\n}\n`;
const REMINDER = "This is past its due date. Please update it.";

/** @type {Task} */
const rename = {
  name: "Rename a function in 30 files",
  files: Object.fromEntries(SOURCES.map((path, at) => [path, moduleText(at)])),
  async direct(turn) {
    const [found = ""] = await turn(["grep", { pattern: "getUser", output: "files" }]);
    const edits = [{ old_text: "getUser", new_text: "loadUser", replace_all: true }];
    await turn(
      ...found
        .trim()
        .split("\n")
        .map((path) => Object(["edit_file", { path, edits }])),
    );
  },
  queries: [],
  needs: [],
  scripted: (turn) =>
    turn(
      script(`const { data } = await tools.grep({ pattern: "getUser", output: "files" });
        for (const path of data.paths)
          await tools.edit_file({ path, edits: [{ old_text: "getUser", new_text: "loadUser", replace_all: true }] });
        return data.paths;`),
    ),
  check(workspace) {
    for (const [at, path] of SOURCES.entries())
      assert.equal(
        readFileSync(`${workspace}/${path}`, "utf8"),
        moduleText(at).replaceAll("getUser", "loadUser"),
      );
  },
};

/** @type {Task} */
const remind = {
  name: "Comment on the 12 overdue tickets of 300",
  files: {},
  async direct(turn) {
    const overdue = [];
    for (let [page, more] = [1, true]; more; page++) {
      const list = JSON.parse(String(await turn(["work__list_ticket", { state: "open", page }])));
      for (const { id, due } of list.items) if (due < "2026-06-01") overdue.push(id);
      more = list.more;
    }
    await turn(...overdue.map((id) => Object(["work__comment_on_ticket", { id, body: REMINDER }])));
  },
  queries: ["list tickets", "comment on a ticket"],
  needs: ["work__list_ticket", "work__comment_on_ticket"],
  scripted: (turn) =>
    turn(
      script(`const overdue = [];
        for (let page = 1, more = true; more; page++) {
          const { data } = await tools.work__list_ticket({ state: "open", page });
          overdue.push(...data.items.filter((it) => it.due < "2026-06-01").map((it) => it.id));
          more = data.more;
        }
        for (const id of overdue) await tools.work__comment_on_ticket({ id, body: "${REMINDER}" });
        return overdue;`),
    ),
  check: (_, calls) =>
    assert.equal(calls.filter((it) => it === "work__comment_on_ticket").length, 12),
};

/**
 * Each step needs the model's judgement of the one before, so a script can only wrap a single call.
 * @type {(turn: Turn, mounted: (name: string, input: object) => [string, object]) => Promise<void>}
 */
async function fixBug(turn, mounted) {
  await turn(mounted("work__get_ticket", { id: 7 }));
  await turn(["read_file", { path: "src/total.js" }]);
  await turn([
    "edit_file",
    { path: "src/total.js", edits: [{ old_text: "length - 1", new_text: "length" }] },
  ]);
  await turn(["shell_exec", { command: "node src/total.js" }]);
  await turn(mounted("work__update_ticket", { id: 7, state: "closed" }));
}

/** @type {Task} */
const fix = {
  name: "Read a ticket, fix its bug and close it",
  files: {
    "src/total.js":
      "function total(items) {\n  let sum = 0;\n  for (let at = 0; at < items.length - 1; at++) sum += items[at];\n  return sum;\n}\nconsole.log(total([1, 2, 3]));\n",
  },
  direct: (turn) => fixBug(turn, (name, input) => [name, input]),
  queries: ["get a ticket", "update a ticket"],
  needs: ["work__get_ticket", "work__update_ticket"],
  scripted: (turn) =>
    fixBug(turn, (name, input) =>
      script(`return (await tools.${name}(${JSON.stringify(input)})).output;`),
    ),
  check(workspace, calls) {
    assert.match(readFileSync(`${workspace}/src/total.js`, "utf8"), /items\.length;/);
    assert.equal(calls.at(-1), "work__update_ticket");
  },
};

export const TASKS = [rename, remind, fix];
