import { HttpError } from "./http-error.js";

/** Gives what `parse` makes of a request's body, and answers 400 if it throws. */
export function parseBody<T>(body: string, parse: (text: string) => T): T {
  try {
    return parse(body);
  } catch (error) {
    throw new HttpError(400, `In the body, ${(error as Error).message}`);
  }
}
