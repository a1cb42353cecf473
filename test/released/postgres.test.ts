import { test } from "vitest";
import { usePostgres } from "#support/postgres";
import { newUser, ROOT, read } from "./harness.js";

const postgres = usePostgres();

test("the PostgreSQL store opens whole, and is usable", async () => {
  const url = await postgres.newDatabase();
  await postgres.sql(read(`${ROOT}packages/memory-postgres/fixtures/format-1.sql`), url);
  await newUser().program("memory", url, `${ROOT}packages/memory/fixtures/format-1.jsonl`);
});
