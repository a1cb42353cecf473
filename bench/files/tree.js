import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "../figures.js";

const WORDS = "user order total cache parse render queue token price event route store".split(" ");
const ENDINGS = ["ts", "ts", "js", "json", "css"];

/**
 * @param {() => number} random
 * @param {number} count
 * @returns {string} Lines that look like code, of about 50 bytes each.
 */
export function codeLines(random, count) {
  const word = () => WORDS[Math.floor(random() * WORDS.length)];
  const line = () =>
    `export const ${word()}${Math.floor(random() * 1e6)} = ${word()}(${word()}, ${word()});\n`;
  return Array.from({ length: count }, line).join("");
}

/**
 * Makes a project of 2 KB files, 25 to a folder. One in 500 holds `NEEDLE`, and ends in `.spec.ts`.
 * @param {string} root
 * @param {number} files
 * @returns {void}
 */
export function makeTree(root, files) {
  const random = seededRandom(1);
  mkdirSync(join(root, ".git"), { recursive: true });
  writeFileSync(join(root, ".gitignore"), "node_modules/\ndist/\n*.log\n.env\ncoverage\n");
  for (let at = 0; at < files; at++) {
    const folder = join(root, `package${Math.floor(at / 1000)}`, `part${Math.floor(at / 25) % 40}`);
    if (at % 25 === 0) mkdirSync(folder, { recursive: true });
    const isRare = at % 500 === 0;
    const name = `file${at}.${isRare ? "spec.ts" : ENDINGS[at % ENDINGS.length]}`;
    writeFileSync(join(folder, name), codeLines(random, 40) + (isRare ? "// NEEDLE\n" : ""));
  }
}

/**
 * Such a tree as a git repository with everything committed, and an ignored node_modules of 3,000 folders.
 * @param {string} root
 * @param {number} files
 * @returns {void}
 */
export function makeProject(root, files) {
  makeTree(root, files);
  for (let at = 0; at < 1000; at++) {
    for (const part of ["", "lib", "lib/util"]) {
      const folder = join(root, `node_modules/dependency${at}`, part);
      mkdirSync(folder, { recursive: true });
      for (const name of ["index.js", "index.d.ts", "index.js.map"])
        writeFileSync(join(folder, name), `// ${at}\n`);
    }
  }
  const settings = ["user.name=Bench", "user.email=bench@example.com", "gc.auto=0"].flatMap(
    (it) => ["-c", it],
  );
  for (const step of ["init", "add --all", "commit --quiet --message=all", "gc --quiet"]) {
    execFileSync("git", [...settings, ...step.split(" ")], { cwd: root, stdio: "pipe" });
  }
}

/**
 * @param {string} folder
 * @returns {number} Of all but a repository's own files.
 */
export function megabytesIn(folder) {
  const stats = readdirSync(folder, { recursive: true })
    .filter((name) => !String(name).startsWith(".git/"))
    .map((name) => statSync(join(folder, String(name))));
  return stats.reduce((sum, it) => sum + (it.isFile() ? it.size : 0), 0) / 2 ** 20;
}
