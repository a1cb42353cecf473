import { withTools } from "./tools.js";

/** The built-in tools with scripts switched on. `script` gives a script's output, and `failure` its error. */
export async function withScripts(files = {}, { tools, ...config } = {}, options = {}) {
  const script = { enabled: true, ...tools?.script };
  const made = await withTools(files, { ...config, tools: { ...tools, script } }, options);
  return {
    ...made,
    script: (code) => made.output("run_script", { code }),
    failure: (code) => made.error("run_script", { code }),
  };
}
