import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withTools } from "#support/tools";

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

// Ways to spell a program's name, and ways to bury a command. `trip` is a script that leaves a mark.
const NAMES = [
  "trip",
  "tr''ip",
  "\\trip",
  '"trip"',
  "$'\\164rip'",
  "tr\\\nip",
  "{trip,x}",
  "${U:-trip}",
  "true",
];
const DISGUISES = [
  ...[
    "env",
    "env -u A B=1",
    "timeout 5",
    "xargs",
    "xargs -n1",
    "nice",
    "command",
    "A=1",
    "!",
    "time",
  ].map((lead) => (inner) => `${lead} ${inner}`),
  ...["true;", "true\n", "false ||", "true &&", "echo |", "echo", "true #", "echo \\;"].map(
    (lead) => (inner) => `${lead} ${inner}`,
  ),
  (inner) => `echo $(${inner} )`,
  (inner) => `echo "\${U:-$(${inner} )}"`,
  (inner) => `echo \`${inner}\``,
  (inner) => `cat <(${inner} )`,
  (inner) => `cat <<E\n$(${inner} )\nE\n`,
  (inner) => `cat <<'E'\n$(${inner} )\nE\n`,
  (inner) => `echo ${quoted(inner)}`,
  (inner) => `bash -c ${quoted(inner)}`,
  (inner) => `sh -c ${quoted(inner)}`,
  (inner) => `eval ${quoted(inner)}`,
  (inner) => `find . -maxdepth 0 -exec ${inner} \\;`,
  (inner) => `A=${quoted(`a[$(${inner})]`)}; echo $((A))`,
  (inner) => `test -v ${quoted(`a[$(${inner})]`)}`,
  (inner) => `echo "\${U:-'$(${inner} )'}"`,
];

test("whatever makes the real bash run a denied program is refused", async () => {
  const shell = {
    allow_operators: true,
    deny: ["trip"],
    allow: ["bash", "sh", "eval", "nice", "command", "time"],
  };
  const { root, ws, registry } = await withTools({}, { tools: { shell } });
  writeFileSync(`${root}/trip`, `#!/bin/sh\n: > ${root}/tripped\n`, { mode: 0o755 });
  const env = { PATH: `${root}:${process.env.PATH}` };
  const tally = { tripped: 0, allowed: 0 };

  const disguises = fc.array(fc.constantFrom(...DISGUISES), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...NAMES), disguises, async (name, layers) => {
      const command = layers.reduce((inner, disguise) => disguise(inner), name);
      rmSync(`${root}/tripped`, { force: true });
      spawnSync("bash", ["--norc", "-c", command], { cwd: ws, env, input: "" });
      const { verdict } = await registry.check("shell_exec", { command });
      if (verdict === "allow") tally.allowed++;
      if (!existsSync(`${root}/tripped`)) return;
      tally.tripped++;
      expect(verdict, command).toBe("deny");
    }),
    { numRuns: 600 },
  );
  expect(Math.min(tally.tripped, tally.allowed)).toBeGreaterThan(50);
});
