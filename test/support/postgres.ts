import pg from "pg";
import { afterAll, beforeEach } from "vitest";
import { POSTGRES_BIN, startCluster } from "./cluster.js";
import { need } from "./processes.js";

/** One server for the tests of a file or a `describe`, each of which is skipped loudly where there is none. */
export function usePostgres() {
  let cluster = null;
  let databases = 0;
  beforeEach(async (context) => {
    need(context, POSTGRES_BIN, "PostgreSQL's initdb, on PATH or in YANTRA_TEST_POSTGRES_BIN");
    cluster ??= await startCluster();
  }, 60_000);
  afterAll(() => cluster?.remove());

  async function sql(text, url = cluster.url) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  return {
    sql,
    url: () => cluster.url,
    start: () => cluster.start(),
    stop: () => cluster.stop(),
    async newDatabase() {
      const name = `db${++databases}`;
      await sql(`CREATE DATABASE ${name}`);
      return cluster.url.replace(/postgres$/, name);
    },
  };
}
