import type { CookieJar, Session } from "@yantra/core";
import type { CookieJar as Store } from "tough-cookie";

// What browsers allow.
const MAX_COOKIE_LENGTH = 4096;
const MAX_COOKIES = 3000;
const CHECK_EVERY = 100;

/** The session's cookies, which are in memory only. */
export function sessionCookies(session: Session): CookieJar {
  return session.state("web_fetch:cookies", createJar);
}

function createJar(): CookieJar {
  let store: Store | undefined;
  let count = 0;
  return {
    get: (url) => store?.getCookieString(url) ?? "",
    async set(url: string, header: string): Promise<void> {
      if (header.length > MAX_COOKIE_LENGTH) return;
      // Its list of public suffixes is large, and most sessions never get a cookie.
      const { CookieJar: Jar } = await import("tough-cookie");
      store ??= new Jar();
      await store.setCookie(header, url, { ignoreError: true });
      if (++count % CHECK_EVERY > 0) return;
      const oldest = (await store.store.getAllCookies()).slice(0, -MAX_COOKIES);
      for (const { domain, path, key } of oldest) await store.store.removeCookie(domain, path, key);
    },
  };
}
