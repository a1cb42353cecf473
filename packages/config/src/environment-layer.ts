import { type Assignment, readLayer } from "./layer.js";

/** `YANTRA__TOOLS__SHELL__DENY=a,b` sets `tools.shell.deny`. */
export function readEnvironmentLayer(): Assignment[] {
  return Object.keys(process.env)
    .filter((variable) => variable.startsWith("YANTRA__"))
    .flatMap((variable) => {
      const path = variable.toLowerCase().split("__").slice(1);
      const content = path.reduceRight<unknown>(
        (value, name) => ({ [name]: value }),
        process.env[variable],
      );
      return readLayer(content, { source: variable, folder: process.cwd(), isText: true });
    });
}
