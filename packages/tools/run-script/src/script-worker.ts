import { serveJobs } from "@yantra/core/threads";
import type { Job, Note } from "./messages.js";
import { startScript } from "./thread/start-script.js";

serveJobs<Job, never, Note>(async (job, note) => {
  await startScript(job, note);
  // The ending comes as a note, which leaves at once, even while the script goes on looping.
  return new Promise<never>(() => {});
});
