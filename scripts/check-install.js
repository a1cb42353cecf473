// Installs Yantra outside the checkout in each way that the README gives, and uses the result.
// It needs the package registry, so it is a step of .ci/run and not of `npm test`.
import { rmSync } from "node:fs";
import { checkFirstRun } from "./install/first-run.js";
import { checkOneToolRoad } from "./install/one-tool-road.js";
import { checkPluginRoad } from "./install/plugin-road.js";
import { checkRegistryRoad } from "./install/registry-road.js";
import { checkRuntimeRoad } from "./install/runtime-road.js";
import { pack, project, scratch } from "./install/scratch.js";

try {
  checkFirstRun();
  checkOneToolRoad();
  const yantra = await checkRuntimeRoad();
  await checkPluginRoad(yantra, pack(project("tarballs"), "testing"));
  await checkRegistryRoad();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
