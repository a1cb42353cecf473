import { readdirSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { openConversation } from "./conversation.js";
import { unansweredCalls, userMessage } from "./messages.js";

const FORMAT_1 = readFileSync(new URL("fixtures/format-1.jsonl", import.meta.url), "utf8");

test("format 1 opens whole, also where a kill has left half a line", () => {
  const { ws: folder } = makeFolders({ "old.jsonl": `${FORMAT_1}{"role":"to` });
  const conversation = openConversation({ folder, resume: true });
  expect(conversation).toMatchObject({ id: "old", sessionId: "mine" });
  expect(conversation.messages).toEqual(
    FORMAT_1.trim()
      .split("\n")
      .slice(1)
      .map((line) => JSON.parse(line)),
  );
  expect(unansweredCalls(conversation.messages)).toEqual([{ id: "2", name: "read_file" }]);
  conversation.append(userMessage("More."));
  expect(readFileSync(`${folder}/old.jsonl`, "utf8")).toBe(
    `${FORMAT_1}${JSON.stringify(userMessage("More."))}\n`,
  );
});

test.each([
  ['{"version":2}\n', "newer Yantra"],
  [`${FORMAT_1}nonsense\n`, "damaged at line 5"],
  ["", "damaged at line 1"],
])("%j is refused, and left as it is", (text, message) => {
  const { ws: folder } = makeFolders({ "a.jsonl": text });
  expect(() => openConversation({ folder, resume: "a" })).toThrow(message);
  expect([readdirSync(folder), readFileSync(`${folder}/a.jsonl`, "utf8")]).toEqual([
    ["a.jsonl"],
    text,
  ]);
});

test("one is private, open in one place at a time, and found by its session", () => {
  const { ws: folder, outside } = makeFolders({ "../ws-other/x.jsonl": FORMAT_1 });
  const first = openConversation({ folder, sessionId: "s" });
  first.append(userMessage("Hello."));
  expect(statSync(`${folder}/${first.id}.jsonl`).mode & 0o777).toBe(0o600);
  expect(() => openConversation({ folder, resume: first.id })).toThrow("open in another process");
  first.close();
  expect(() => openConversation({ folder, resume: true, sessionId: "t" })).toThrow(
    "no conversation of the session",
  );
  expect(() => openConversation({ folder, resume: `../${outside.split("/").at(-1)}/x` })).toThrow(
    "There is no conversation",
  );
  expect(openConversation({ folder, resume: true, sessionId: "s" }).messages).toEqual(
    first.messages,
  );
});
