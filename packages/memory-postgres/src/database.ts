import type { Manner, Totals } from "@yantra/retrieval/internal";
import type pg from "pg";
import { explained } from "./errors.js";
import { eraseNamespace, isPrepared, migrate, refuseNewer } from "./format.js";
import { joinPool, MAX_CONNECTIONS } from "./shared-pool.js";

export type Sql = <Row = unknown>(text: string, values?: unknown[]) => Promise<Row[]>;

/** The store's namespace, as it stood when the transaction began. */
export interface Namespace extends Totals {
  readonly id: number;
  readonly hasPgvector: boolean;
}

type Work<T> = (sql: Sql, namespace: Namespace) => Promise<T>;

/** Work is one transaction. A connection that has been lost is made anew for the next. */
export interface Database {
  /** Makes or upgrades the tables. Each transaction tries it first, until it has succeeded. */
  prepare(): Promise<unknown>;
  read<T>(work: Work<T>, manner?: Manner): Promise<T>;
  /** The writers of one namespace take turns. */
  write<T>(work: Work<T>, manner?: Manner): Promise<T>;
  /** Deletes the namespace, with all that is in it. */
  erase(): Promise<void>;
  close(): Promise<void>;
}

/** Within the 15 s that the tools have. */
const PATIENCE_MS = 10_000;
const CLOSED = "The memory store is closed.";

export function connect(url: string, name: string): Database {
  const { pool, leave } = joinPool(url, PATIENCE_MS);
  const inUse = new Set<pg.PoolClient>();
  let writes: Promise<unknown> = Promise.resolve();
  let prepared: Promise<unknown> | undefined;
  let closed: Promise<void> | undefined;

  async function connection(): Promise<pg.PoolClient> {
    try {
      return await pool.connect();
    } catch (error) {
      throw explained(error);
    }
  }

  async function transact<T>(
    mode: string,
    work: (sql: Sql) => Promise<T>,
    { signal, isPatient }: Manner = {},
    tries = MAX_CONNECTIONS,
  ): Promise<T> {
    if (closed) throw new Error(CLOSED);
    signal?.throwIfAborted();
    const client = await connection();
    if (closed) {
      client.release();
      throw new Error(CLOSED);
    }
    inUse.add(client);
    const [limitMs, started] = [isPatient ? 0 : PATIENCE_MS, performance.now()];
    const sql: Sql = async (text, values) => {
      const query = { text, values, query_timeout: limitMs && limitMs + 1000 };
      return (await client.query(query).catch((error) => Promise.reject(explained(error)))).rows;
    };
    let hasBegun = false;
    try {
      // Some servers are set to round what they print. The second limit keeps a replica that has frozen from holding its namespace's lock.
      await sql(
        `BEGIN ISOLATION LEVEL ${mode}; SET LOCAL jit = off; SET LOCAL extra_float_digits = 3; SET LOCAL statement_timeout = ${limitMs}; SET LOCAL idle_in_transaction_session_timeout = 30000`,
      );
      hasBegun = true;
      const outcome = await work(sql);
      signal?.throwIfAborted();
      await sql("COMMIT");
      if (inUse.delete(client)) client.release();
      return outcome;
    } catch (error) {
      // Closing the connection rolls back, whatever state it is in.
      if (inUse.delete(client)) client.release(true);
      // It may have died in the pool, when the database restarted.
      if (!hasBegun && tries > 0 && performance.now() - started < 1000)
        return transact(mode, work, { signal, isPatient }, tries - 1);
      throw error;
    }
  }

  function prepare(): Promise<unknown> {
    prepared ??= transact("READ COMMITTED", (sql) => isPrepared(sql, name))
      .then((isReady) =>
        isReady
          ? undefined
          : transact("READ COMMITTED", (sql) => migrate(sql, name), { isPatient: true }),
      )
      .catch((error) => {
        prepared = undefined;
        throw error;
      });
    return prepared;
  }

  const within =
    (mode: string, lock: string) =>
    async <T>(work: Work<T>, manner?: Manner): Promise<T> => {
      await prepare();
      return transact(
        mode,
        async (sql) => {
          const [namespace] = await sql<Namespace & { version: number }>(
            `SELECT id, last_position AS "lastPosition", memories, terms::float8, state,
             (SELECT version FROM yantra_format), to_regtype('vector') IS NOT NULL AS "hasPgvector"
           FROM yantra_namespaces WHERE name = $1 ${lock}`,
            [name],
          );
          if (!namespace) {
            prepared = undefined;
            throw new Error(
              "The memory store's namespace has been deleted. The next call makes it anew.",
            );
          }
          refuseNewer(namespace.version);
          return work(sql, namespace);
        },
        manner,
      );
    };

  const write = within("READ COMMITTED", "FOR NO KEY UPDATE");

  return {
    prepare,
    read: within("REPEATABLE READ READ ONLY", ""),
    // They would take turns anyway, and waiting here leaves the connections to searches.
    write(work, manner) {
      const done = writes.then(() => write(work, manner));
      writes = done.catch(() => {});
      return done;
    },
    erase: () =>
      transact("READ COMMITTED", (sql) => eraseNamespace(sql, name), { isPatient: true }),
    close(): Promise<void> {
      for (const client of inUse) client.release(true);
      inUse.clear();
      closed ??= leave();
      return closed;
    },
  };
}
