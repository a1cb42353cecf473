import { setTimeout as sleep } from "node:timers/promises";
import { withoutSecrets } from "@yantra/core/internal";

const RETRY_DELAYS_MS: readonly number[] = [200, 600];
const MAX_ANSWER_BYTES = 32 * 1024 * 1024;

interface Sending {
  readonly apiKey: string | undefined;
  readonly signal: AbortSignal | undefined;
  readonly fetch: typeof fetch;
  /** By `performance.now()`. */
  readonly lastTryAt: number;
}

type Attempt =
  | { readonly answer: unknown }
  | {
      readonly fault: string;
      readonly mayPass: boolean;
      readonly waitMs?: number;
      readonly mayBeTooLong?: boolean;
    };

/** Posts JSON and gives the JSON answer, trying again after a fault that may pass. */
export async function postJson(url: URL, body: unknown, sending: Sending): Promise<unknown> {
  const { apiKey, signal, lastTryAt } = sending;
  for (let retries = 0; ; retries++) {
    const attempt = await send(url, JSON.stringify(body), sending);
    if ("answer" in attempt) return attempt.answer;
    signal?.throwIfAborted();
    const delayMs = RETRY_DELAYS_MS[retries];
    const waitMs = Math.max(attempt.waitMs || 0, (delayMs ?? 0) * (0.75 + Math.random() / 2));
    if (!attempt.mayPass || delayMs === undefined || performance.now() + waitMs > lastTryAt) {
      // Some servers take their key in the query.
      const fault = withoutSecrets(attempt.fault, [apiKey ?? "", ...url.searchParams.values()]);
      const brief = fault
        .replace(/\s+/g, " ")
        .slice(0, 300)
        .replace(/[ .:]*$/, ".");
      const { mayBeTooLong } = attempt;
      throw Object.assign(new Error(`${url.origin}${url.pathname} ${brief}`), { mayBeTooLong });
    }
    await sleep(waitMs, undefined, { signal });
  }
}

async function send(url: URL, body: string, { apiKey, signal, fetch }: Sending): Promise<Attempt> {
  const headers = {
    "content-type": "application/json",
    ...(apiKey ? { authorization: `Bearer ${apiKey}` } : {}),
  };
  let response: Response;
  let text: string;
  try {
    // A redirect would take the memories to a host that nobody chose.
    response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" });
    text = await boundedText(response);
  } catch (error) {
    const { message, code } = Object(Object(error).cause ?? error);
    return { fault: `gave no answer: ${message || code}`, mayPass: true };
  }

  const { ok, status } = response;
  const answer = parse(text);
  if (ok && answer !== undefined) return { answer };
  const { error } = Object(answer);
  const detail = [Object(error).message, error, text].find((it) => typeof it === "string");
  // Ollama and llama.cpp answer 500 for an input that is too long.
  const mayBeTooLong =
    [400, 413, 422].includes(status) ||
    (status === 500 && /too (long|large)|context|exceed|batch size/i.test(text));
  return {
    mayBeTooLong,
    fault: ok ? "did not answer with JSON" : `answered ${status}: ${detail}`,
    mayPass: status === 408 || status === 429 || (status >= 500 && !mayBeTooLong),
    waitMs: Number(response.headers.get("retry-after")) * 1000,
  };
}

async function boundedText({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_ANSWER_BYTES) throw new Error("it went on past 32 MB");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
