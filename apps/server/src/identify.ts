import type { Context } from "hono";
import type { Caller, Env } from "./caller.js";
import { HttpError } from "./http-error.js";
import { idClaimedBy } from "./jobs/job-store.js";
import type { Jobs } from "./jobs/jobs.js";
import { bearerIn } from "./tokens.js";

/** Finds the holder of a request's tool token. Throws a 401 or a 403. */
export type Identify = (c: Context<Env>) => Caller | Promise<Caller>;

export const SEND_TOKEN = "Send a token of this server's, as Authorization: Bearer TOKEN.";
const NO_SUCH_JOB =
  "No job on this server has that token. The job may have been deleted, or be on another replica.";

/** `standing` knows the tokens that the server was started with. */
export function identifyBy(
  standing: (token: string) => Caller | undefined,
  jobs: Jobs | undefined,
): Identify {
  return (c) => {
    const token = bearerIn(c.env.incoming);
    const known = standing(token);
    const job = known ? undefined : jobs?.idOf(token);
    if (!known && job === undefined)
      throw new HttpError(401, idClaimedBy(token) ? NO_SUCH_JOB : SEND_TOKEN);
    // The token alone chooses the workspace. Going on would do the work where the client does not expect it.
    const named = c.env.incoming.headers["yantra-workspace"];
    if (named && named !== job) {
      const own = job === undefined ? "is not a job's" : `is for the job ${job}`;
      const message = `Yantra-Workspace names ${JSON.stringify(named)}, but this token ${own}. Send that job's own token.`;
      throw new HttpError(403, message);
    }
    c.set("job", job);
    return known ?? jobCaller(c, token);
  };

  async function jobCaller(c: Context<Env>, token: string): Promise<Caller> {
    const caller = await jobs?.callerWith(token, c.env.outgoing);
    if (caller) return caller;
    throw new HttpError(401, NO_SUCH_JOB);
  }
}
