import { mkdirSync, symlinkSync } from "node:fs";
import { test } from "vitest";
import { usePostgres } from "#support/postgres";
import { runPage } from "#support/run-page";
import { needDefaultModel } from "#support/tiny-model";

const postgres = usePostgres();

test("the guide to memory", { timeout: 240_000 }, async (context) => {
  const models = needDefaultModel(context);
  await runPage("docs/guides/memory.md", {
    swap: { "postgres://user:password@host/database": postgres.url() },
    before: {
      // The model is in place already, so nothing is downloaded.
      "yantra memory setup": ({ home }) => {
        mkdirSync(`${home}/.local/state/yantra`, { recursive: true });
        symlinkSync(models, `${home}/.local/state/yantra/models`);
      },
    },
  });
});
