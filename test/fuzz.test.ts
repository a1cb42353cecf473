// A few hundred cases each. For more: FUZZ_SECONDS=180 SEED=7 npx vitest run test/fuzz
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { createHost } from "@yantra/host";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { makeFolders } from "#support/folders";
import { plainTool, withTools } from "#support/tools";

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
vi.setConfig({ testTimeout: (SECONDS + 120) * 1000 });
const QUIET = { journal: { enabled: false }, memory: { enabled: false } };

/** `check` says whether the case was a telling one. Some must be, or the property shows nothing. */
async function fuzz(arbitrary, check) {
  let [all, telling] = [0, 0];
  const property = fc.asyncProperty(arbitrary, async (value) => {
    all++;
    if (await check(value)) telling++;
  });
  await fc.assert(
    property,
    SECONDS ? { numRuns: 1e9, interruptAfterTimeLimit: SECONDS * 1000 } : { numRuns: 1000 },
  );
  if (SECONDS) console.log(`${all} cases, ${telling} of them telling`);
  expect(telling).toBeGreaterThan(20);
}
const soup = (pieces, maxLength, glue = "") =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength, size: "max" })
    .map((it) => it.join(glue));

test("no soup of shell syntax that is allowed runs a denied program", async () => {
  const shell = { allow_operators: true, deny: ["trip"], allow: ["bash", "eval", "command"] };
  const { root, ws, registry } = await withTools({}, { ...QUIET, tools: { shell } });
  fs.writeFileSync(`${root}/trip`, `#!/bin/sh\n: > ${root}/tripped\n`, { mode: 0o755 });
  const syntax =
    "' \" ` \\ $ $( ) ( { } ${ ${A:- ${A[ ] $(( )) $' $[ # ; && | ! = , - -- <( <<E <<-E <<'E' <<< E A= $A ${A@P} ${!A} [[ ]]".split(
      " ",
    );
  const words = [
    "trip",
    "trip",
    "trip",
    "$(trip)",
    "`trip`",
    "'$(trip)'",
    "echo ",
    "env ",
    "xargs ",
    "eval ",
    "bash -c ",
    "command ",
    "export ",
    "printf ",
    "test ",
    "-v ",
    "-S ",
  ];
  const pieces = [...syntax, ...words, ...Array(12).fill(" "), "\n", "\n", "\t", "\r", "\\\n"];
  await fuzz(
    fc.tuple(fc.constantFrom("echo ", "echo ", "true;", "A=", "cat ", ""), soup(pieces, 10)),
    async (parts) => {
      const command = parts.join("");
      if (
        (await registry.check("shell_exec", { command })).verdict !== "allow" ||
        !command.includes("trip")
      )
        return false;
      spawnSync("bash", ["--norc", "-c", command], {
        cwd: ws,
        env: { PATH: `${root}:${process.env.PATH}` },
        input: "",
        timeout: 5000,
      });
      const tripped = fs.existsSync(`${root}/tripped`);
      fs.rmSync(`${root}/tripped`, { force: true });
      expect(tripped, command).toBe(false);
      return true;
    },
  );
});

test("a path is resolved to the place where the kernel would make the file", async () => {
  const { root } = makeFolders();
  // Deep enough that no run of `..` leaves the temporary folder.
  const ws = `${root}/${"d/".repeat(40)}ws`;
  const names = ["a", "b", "l", "m", "new", "..", ".", ""];
  const path = soup(names, 4, "/").map((it) => `./${it}`);
  const target = fc.oneof(
    path,
    path.map((it) => `${ws}/${it}`),
  );
  const { resolvePath } = createHost();
  await fuzz(
    fc.tuple(fc.array(target, { minLength: 3, maxLength: 3 }), path),
    ([targets, wanted]) => {
      fs.mkdirSync(`${ws}/a/b`, { recursive: true });
      for (const [at, link] of ["l", "a/l", "a/b/m"].entries()) {
        fs.rmSync(`${ws}/${link}`, { force: true });
        fs.symlinkSync(targets[at], `${ws}/${link}`);
      }
      let real = "(refused)";
      try {
        real = resolvePath(ws, wanted).real;
      } catch (error) {
        expect(error.message).toContain("circle");
      }
      try {
        fs.writeFileSync(`${ws}/${wanted}`, "");
      } catch {
        return false;
      }
      const made = fs.realpathSync.native(`${ws}/${wanted}`);
      fs.rmSync(made);
      expect(real).toBe(made);
      return true;
    },
  );
});

test("repair keeps what is valid, never rewrites a text, and settles at once", async () => {
  const parameters = {
    type: "object",
    additionalProperties: false,
    properties: {
      text: { type: "string" },
      count: { type: "integer" },
      flag: { type: "boolean" },
      mode: { enum: ["on", "OFF"] },
      list: { type: "array", items: { type: "number" } },
      either: { anyOf: [{ type: "integer" }, { type: "string" }] },
      inner: { $ref: "#" },
    },
  };
  const { registry } = await withTools({}, QUIET, {
    tools: [plainTool("echo", (input) => JSON.stringify(input), { parameters })],
  });
  const leaf = fc.oneof(
    fc.constantFrom(
      null,
      true,
      2,
      1.5,
      "2",
      "1e400",
      "9007199254740993",
      "true",
      "null",
      "On",
      "off",
      "[1]",
      '["1"]',
      "[1",
      [1],
      ["2"],
    ),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const { object } = fc.letrec((tie) => ({
    object: fc.dictionary(
      fc.constantFrom(...Object.keys(parameters.properties), "__proto__"),
      fc.oneof(
        { maxDepth: 3 },
        leaf,
        leaf,
        tie("object"),
        tie("object").map((it) => JSON.stringify(it)),
      ),
      { maxKeys: 2 },
    ),
  }));
  await fuzz(object, async (given) => {
    const input = JSON.parse(JSON.stringify(given));
    const result = await registry.execute("echo", input);
    if (!result.ok) return expect(result.error.code).toBe("invalid_input") && false;
    const repaired = JSON.parse(result.output);
    for (const key of ["text", "either"])
      if (typeof input[key] === "string") expect(repaired[key]).toBe(input[key]);
    for (const key of Object.keys(input))
      if (!Object.hasOwn(repaired, key)) expect([null, "null"]).toContain(input[key]);
    expect(await registry.execute("echo", repaired)).toEqual(result);
    return result.output !== JSON.stringify(input);
  });
});

test("an edit that is refused changes nothing, and one that lands changes only its match", async () => {
  const { registry, ws } = await withTools({}, QUIET);
  const pieces = ["a", "b", "é", "😀", " ", "  ", "\t", "\n", "\n", "\r\n", '"', "“", "$&"];
  const text = soup(pieces, 12);
  const loosened = fc.constantFrom(
    (it) => it,
    (it) => it.replaceAll("\t", "  "),
    (it) => it.replaceAll("\r", ""),
    (it) => it.replaceAll("“", '"'),
    (it) => it.replace(/^ +/gm, ""),
  );
  await fuzz(
    fc.tuple(text, text, text, text, loosened),
    async ([before, middle, after, new_text, loosen]) => {
      // Digits mark what lies outside the match, and are in neither text.
      const [head, tail] = [`0${before}1\n`, `\n2${after}3`];
      const content = `${head}${middle}${tail}`;
      fs.writeFileSync(`${ws}/f`, content);
      const old_text = loosen(middle);
      const result = await registry.execute("edit_file", {
        path: "f",
        edits: [{ old_text, new_text }],
      });
      const now = fs.readFileSync(`${ws}/f`, "utf8");
      if (!result.ok) {
        expect(result.error.message).not.toMatch(/undefined|Cannot read|Invalid (string|array)/);
        return expect(now).toBe(content) && false;
      }
      const essence = (it) => it.replace(/\s/g, "").replaceAll("“", '"');
      const [was, from, to] = [content, old_text, new_text].map(essence);
      const places = Array.from({ length: was.length + 1 }, (_, at) => at).filter((at) =>
        was.startsWith(from, at),
      );
      expect(places.map((at) => was.slice(0, at) + to + was.slice(at + from.length))).toContain(
        essence(now),
      );
      expect([now.startsWith(head.trimEnd()), now.endsWith(tail.trimStart())]).toContain(true);
      return true;
    },
  );
});
