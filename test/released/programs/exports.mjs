import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

for (const [entry, { values }] of Object.entries(JSON.parse(readFileSync(process.argv[2])))) {
  const module = await import(entry);
  for (const name of values) assert.equal(typeof module[name], "function", `${entry}: ${name}`);
}
console.log("done");
