import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withRemote } from "#support/remote";

test("bytes go in and out unchanged, under a name that a URL would change", async () => {
  const { registry, ws } = await withRemote();
  const [path, everyByte] = ["in/a b#?%2F\\é.bin", Uint8Array.from({ length: 256 }, (_, at) => at)];
  const buffer = everyByte.slice();
  const sent = registry.files.upload(`./${path}`, buffer);
  buffer.fill(0);
  await sent;
  expect([...readFileSync(`${ws}/${path}`)]).toEqual([...everyByte]);
  expect(await registry.files.download(path)).toEqual(everyByte);
});

test("transfers take their place among the session's calls", async () => {
  const { registry } = await withRemote();
  const [, , bytes] = await Promise.all([
    registry.files.upload("a", "one\n"),
    registry.execute("write_file", { path: "a", content: "two\n", append: true }),
    registry.files.download("a"),
  ]);
  expect(new TextDecoder().decode(bytes)).toBe("one\ntwo\n");
});

test("a refusal is a ServerError, and bad input is not sent", async () => {
  const { files } = (await withRemote({ kept: "1" }, { policy: { paths: { deny: ["kept"] } } }))
    .registry;
  await expect(files.download("absent")).rejects.toMatchObject({
    name: "ServerError",
    status: 404,
  });
  await expect(files.upload("kept", "2")).rejects.toMatchObject({ status: 403 });
  for (const path of ["../tools", "/a", "", "."])
    await expect(files.download(path)).rejects.toThrow("relative to the workspace");
  await expect(files.upload("a", { not: "bytes" })).rejects.toThrow("must be a Uint8Array");
  const signal = AbortSignal.abort();
  await expect(files.download("a", { signal })).rejects.toMatchObject({ name: "AbortError" });
});
