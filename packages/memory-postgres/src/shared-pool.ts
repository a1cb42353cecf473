import pg from "pg";

/** PostgreSQL allows 100 by default, so six processes fit, however many stores each has open. */
export const MAX_CONNECTIONS = 16;

const shared = new Map<string, { readonly pool: pg.Pool; users: number }>();

/** The connections to a database that this whole process shares. They end when each user has left, once. */
export function joinPool(
  url: string,
  patienceMs: number,
): { readonly pool: pg.Pool; leave(): Promise<void> } {
  const open = shared.get(url) ?? { pool: createPool(url, patienceMs), users: 0 };
  shared.set(url, open);
  open.users++;
  return {
    pool: open.pool,
    async leave(): Promise<void> {
      if (--open.users > 0) return;
      shared.delete(url);
      await open.pool.end();
    },
  };
}

function createPool(url: string, patienceMs: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "yantra",
    max: MAX_CONNECTIONS,
    connectionTimeoutMillis: patienceMs,
    keepAlive: true,
    allowExitOnIdle: true,
  });
  // A lost connection fails its query, or is dropped from the pool. Unheard, it would end the process.
  return pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
}
