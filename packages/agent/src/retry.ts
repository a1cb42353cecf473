import { setTimeout as delay } from "node:timers/promises";
import type { AgentEvent } from "./agent.js";
import { BrokenReply } from "./read-reply.js";

const MAX_RETRIES = 5;
const FIRST_DELAY_MS = 500;

/** How the providers, llama.cpp and vLLM say it. */
const TOO_LONG =
  /context[ _](length|window|size|limit)|prompt is too long|too many (input )?tokens|input token count|request_too_large/i;

export interface RetryOptions {
  readonly signal: AbortSignal;
  /** A server that asks for a longer wait has refused. */
  readonly longestDelayMs: number;
  emit(event: AgentEvent): void;
  /** Makes the next request shorter. */
  onTooLong(): void;
}

/** Repeats a request after a rate limit, a server's or the network's fault, or a refusal of its length. */
export async function withRetries<T>(
  request: () => Promise<T>,
  { signal, longestDelayMs, emit, onTooLong }: RetryOptions,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      const {
        statusCode,
        responseBody = "",
        responseHeaders = {},
        isRetryable,
        message,
      } = Object(error);
      const isTooLong =
        statusCode === 413 || (statusCode !== 429 && TOO_LONG.test(message + responseBody));
      const mayPass = isTooLong || isRetryable === true || error instanceof BrokenReply;
      if (signal.aborted || !mayPass || attempt > MAX_RETRIES) throw error;
      if (isTooLong) onTooLong();
      const backOff = FIRST_DELAY_MS * 2 ** (attempt - 1) * (0.75 + Math.random() / 4);
      const delayMs = isTooLong ? 0 : Math.round(delayAskedFor(responseHeaders) ?? backOff);
      if (delayMs >= longestDelayMs) throw error;
      emit({ type: "retry", attempt, delayMs, message: describeFailure(error) });
      await delay(delayMs, undefined, { signal });
    }
  }
}

function delayAskedFor({
  "retry-after-ms": ms,
  "retry-after": after = "",
}: Record<string, string>): number | undefined {
  const asked = [
    Number.parseFloat(ms ?? ""),
    Number(after || Number.NaN) * 1000,
    Date.parse(after) - Date.now(),
  ].find((it) => it >= 0);
  return asked && Math.min(asked, 2 ** 31 - 1);
}

/** A provider's error, without the request that it carries. */
export function describeFailure(error: unknown): string {
  const { statusCode, url, message = String(error), responseBody } = Object(error);
  const said = String(message || responseBody).slice(0, 1000);
  if (!URL.canParse(url)) return said;
  const { origin, pathname } = new URL(url);
  const hint = statusCode === 401 || statusCode === 403 ? " Check the key." : "";
  return `${origin + pathname}${statusCode ? ` answered ${statusCode}` : ""}: ${said}${hint}`;
}
