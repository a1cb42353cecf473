import type { JsonSchema } from "@yantra/core";
import { serveJobs } from "@yantra/core/threads";
import { checkInput } from "./input/check-input.js";
import { compileSchema } from "./input/compile-schema.js";

/** JSON text crosses between threads far faster than many small values do. */
export interface InputJob {
  readonly input: string;
  readonly parameters: string;
  readonly hasParse: boolean;
}

// The result is the repaired input, or undefined if it was valid as it stood.
serveJobs(({ input, parameters, hasParse }: InputJob): string | undefined => {
  const sent: unknown = JSON.parse(input);
  const checked = checkInput(sent, compileSchema(JSON.parse(parameters) as JsonSchema, hasParse));
  return checked === sent ? undefined : JSON.stringify(checked);
});
