import type { NetResponse, Session } from "@yantra/core";
import type { Content, Format } from "./read-content.js";

interface Asked {
  readonly url: string;
  readonly method?: string;
  readonly body?: string;
}

interface Fetched {
  readonly asked: Asked;
  readonly response: NetResponse;
  readonly content: Partial<Record<Format, Content>>;
}

export interface RecentFetches {
  /** Whoever goes on reading need repeat no more than the URL. */
  find(asked: Asked): Fetched | undefined;
  /** How the URL was last asked for, also once its response has been let go. */
  methodOf(url: string): string | undefined;
  keep(asked: Asked, response: NetResponse): Fetched;
}

const MAX_RESPONSES = 16;
const MAX_METHODS = 1000;
const MAX_BYTES = 16 * 1024 * 1024;

/** The session's latest responses, so that paging fetches nothing again. */
export function recentFetches(session: Session): RecentFetches {
  const byUrl = session.state("web_fetch:recent", () => new Map<string, Fetched>());
  const methods = session.state("web_fetch:methods", () => new Map<string, string | undefined>());
  return {
    methodOf: (url) => methods.get(url),
    find({ url, method, body }: Asked): Fetched | undefined {
      const fetched = byUrl.get(url);
      const isOther =
        (method !== undefined && method !== (fetched?.asked.method ?? "GET")) ||
        (body !== undefined && body !== fetched?.asked.body);
      return isOther ? undefined : fetched;
    },
    keep(asked: Asked, response: NetResponse): Fetched {
      const fetched = { asked, response, content: {} };
      methods.delete(asked.url);
      methods.set(asked.url, asked.method);
      if (methods.size > MAX_METHODS) methods.delete(methods.keys().next().value ?? "");
      byUrl.delete(asked.url);
      let bytes = response.body.length;
      for (const [at, [url, older]] of [...byUrl].reverse().entries()) {
        bytes += older.response.body.length;
        if (bytes > MAX_BYTES || at >= MAX_RESPONSES - 1) byUrl.delete(url);
      }
      byUrl.set(asked.url, fetched);
      return fetched;
    },
  };
}
