import assert from "node:assert/strict";
import { createRuntime } from "@yantra/runtime";

const policy = { checkExecution() {}, confinement: { hidden: ["hidden"], readOnly: ["kept"] } };
const config = { profile: "autonomous" };
const { registry, close } = await createRuntime({ workspace: ".", config, policy });
const command = "echo changed > kept; cat hidden kept open";
const { output } = await registry.execute("shell_exec", { command });
assert.match(output, /\nstdout:\nkept text\nopen text\nstderr:\n/);
await close();
console.log("done");
