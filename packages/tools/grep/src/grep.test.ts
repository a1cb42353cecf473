import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { createRegistry } from "@yantra/registry";
import { expect, test } from "vitest";
import { encode, SAMPLES } from "#support/encodings";
import { withTools } from "#support/tools";
import { createGrep } from "./grep.js";

const tree = {
  "b.ts": "one\r\nrun --dry-run\r\nf(x)\r\n",
  "a/[id].md": "One\n",
  "a/i.md": "one\n",
  "-v": "a: b\n",
  "bin.dat": "one\n\0\x01\x02",
  ".gitignore": "skip.ts\n",
  "skip.ts": "one\n",
};

test.each([
  [{ pattern: "--dry-run" }, "b.ts:2:run --dry-run"],
  [{ pattern: "^one$" }, "a/i.md:1:one b.ts:1:one"],
  [{ pattern: "one", ignore_case: true, path: "a" }, "a/[id].md:1:One a/i.md:1:one"],
  [{ pattern: "f(x)", literal: true }, "b.ts:3:f(x)"],
  [{ pattern: "one", glob: "*.ts" }, "b.ts:1:one"],
  [{ pattern: "one", glob: "*.{md,txt}" }, "a/i.md:1:one"],
  [{ pattern: "one", glob: "!a" }, "b.ts:1:one"],
  [{ pattern: "one", glob: "!*.md" }, "b.ts:1:one"],
  [{ pattern: "one", glob: "a/*.md", path: "a" }, "a/i.md:1:one"],
  [{ pattern: "ne", glob: "a/[id].md" }, "a/[id].md:1:One"],
  [{ pattern: "ne", path: "a/[id].md" }, "a/[id].md:1:One"],
  [{ pattern: "b", path: "-v" }, "-v:1:a: b"],
  [{ pattern: "one", path: "skip.ts" }, "skip.ts:1:one"],
])("%j finds %s", async (input, lines) => {
  const { output } = await withTools(tree);
  expect(await output("grep", input)).toBe(`${lines.replace(/ (?=\S+:\d)/g, "\n")}\n`);
});

test("gives context as grep does, and none for a match past the limit", async () => {
  const { output } = await withTools({ f: "1\nx\n3\n4\n5\nx\n", g: "x\n" });
  expect(await output("grep", { pattern: "x", context: 1 })).toBe(
    "f-1-1\nf:2:x\nf-3-3\n--\nf-5-5\nf:6:x\n--\ng:1:x\n",
  );
  expect(await output("grep", { pattern: "x", context: 1, limit: 1 })).toMatch(
    /^f-1-1\nf:2:x\nf-3-3\n\(Stopped at the limit of 1;.*\n$/,
  );
});

test("the first matches by path are the same however many there are", async () => {
  const names = Array.from({ length: 700 }, (_, at) => `d${at % 7}/f${at}`).sort();
  const { output } = await withTools(Object.fromEntries(names.map((name) => [name, "x\n"])));
  const lines = names.map((name) => `${name}:1:x\n`);
  expect(await output("grep", { pattern: "x", limit: 700 })).toBe(lines.join(""));
  expect((await output("grep", { pattern: "x" })).split("(Stopped")[0]).toBe(
    lines.slice(0, 200).join(""),
  );
});

test.each(SAMPLES.filter(([name]) => name !== "utf-16le"))(
  "searches and shows %s",
  async (encoding, text) => {
    const { output } = await withTools({
      a: `id ${text}`,
      f: encode(encoding, `id ${text}\r\n`),
      z: "id",
    });
    const both = `a:1:id ${text}\nf:1:id ${text}\n`;
    expect(await output("grep", { pattern: "^id " })).toBe(both);
    expect(await output("grep", { pattern: text, literal: true })).toBe(both);
  },
);

test("clips a long line around its match", async () => {
  const side = "語".repeat(500_000);
  const { output } = await withTools({ f: `${side}HIT${side}\n${side}\n` });
  expect(await output("grep", { pattern: "HIT", context: 1 })).toMatch(
    /^f:1:…語{100}HIT語{297}…\nf-2-語{400}…\n$/,
  );
});

test("shows nothing that is denied, needs approval or lies outside, and waits for no pipe", async () => {
  const files = {
    "key.pem": "canary",
    "hidden/x": "canary",
    "deploy/x": "canary",
    "a\nb": "canary",
  };
  const policy = { paths: { deny: ["*.pem", "hidden/"], ask: ["deploy/"] } };
  const { ws, outside, output, error } = await withTools(files, { policy });
  symlinkSync(outside, `${ws}/out`);
  symlinkSync(`${outside}/secret.txt`, `${ws}/leak`);
  execFileSync("mkfifo", [`${ws}/pipe`]);
  expect(await output("grep", { pattern: "canary" })).toBe('"a\\nb":1:canary\n');
  expect(await output("grep", { pattern: "canary", glob: "*.pem" })).toBe("(no matches)");
  for (const path of ["out", "leak", "key.pem", ".."]) {
    expect((await error("grep", { pattern: "canary", path })).code).toBe("denied");
  }
  expect((await error("grep", { pattern: "x", path: "pipe" })).message).toContain("named pipe");
});

test.each([
  [{ pattern: "f(x" }, /unclosed group.*literal/],
  [{ pattern: "f(x", path: "b.ts" }, /unclosed group.*literal/],
  [{ pattern: "(?<=a)b" }, /look-around.*literal/],
  [{ pattern: "a\\nb" }, /cannot span lines/],
  [{ pattern: "a\nb" }, /cannot span lines/],
  [{ pattern: "x".repeat(200_000) }, /32 KB/],
  [{ pattern: "one", path: "bin.dat" }, /binary/],
])("bad input %# gets an error that explains", async (input, problem) => {
  const { error } = await withTools(tree);
  expect((await error("grep", input)).message).toMatch(problem);
});

test("says when the deadline cut the results", async () => {
  const { ws } = await withTools({ f: "a line of words\n".repeat(4e6) });
  const hurried = createRegistry({ workspace: ws });
  hurried.register(createGrep({ timeLimitMs: 1 }));
  expect(await hurried.execute("grep", { pattern: "\\w+\\s\\d" })).toMatchObject({
    output: expect.stringContaining("Stopped at the deadline"),
    truncated: true,
  });
});
