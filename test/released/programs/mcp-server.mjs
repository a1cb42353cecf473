import { createRegistry } from "@yantra/registry";
import { serveMcpStdio } from "@yantra/runtime/mcp";
import { createReadFile } from "@yantra/tool-read-file";

const registry = createRegistry({ workspace: "." });
registry.register(createReadFile());
await serveMcpStdio(registry, { name: "reader", version: "1.0.0" });
