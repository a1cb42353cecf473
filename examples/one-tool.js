// The registry and one tool package, and nothing else. After `npm run build`:
//   node examples/one-tool.js
import { createRegistry } from "@yantra/registry";
import { createReadFile } from "@yantra/tool-read-file";

const registry = createRegistry({ workspace: "." });
registry.register(createReadFile());

// Give these to your model…
console.log(registry.schemas().map((declaration) => declaration.name));

// …and run the calls that it makes. The second is refused.
for (const path of ["LICENSE", "../secret.txt"]) {
  const result = await registry.execute("read_file", { path, limit: 1 });
  console.log(result.ok ? result.output : `${result.error.code}: ${result.error.message}`);
}

await registry.close();
