import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { Readable } from "node:stream";
import { expect, test, vi } from "vitest";
import { CANARY } from "#support/folders";
import { withJobs } from "#support/jobs";

const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());
const refusal = async (response) => [response.status, (await response.json()).error.message];

test.each([
  ["random bytes, past the limit of other bodies", randomBytes(40 * 2 ** 20)],
  ["nothing", Buffer.alloc(0)],
  ["text unlike the file that it replaces", Buffer.from("é\nb\n")],
])("%s go in and out exactly", async (_, bytes) => {
  const { ws, get, put } = await withJobs({ a: "\ufeffold\r\nlines\r\n" });
  for (const path of ["a", "new/folders/b"]) {
    expect(await (await put(path, bytes)).json()).toMatchObject({ ok: true });
    expect(readFileSync(`${ws}/${path}`).equals(bytes)).toBe(true);
    expect((await bytesOf(await get(path))).equals(bytes)).toBe(true);
  }
});

test("odd names are taken to the letter", async () => {
  const { ws, get, put } = await withJobs();
  const names = [
    "a b",
    " c ",
    "100%",
    "%41",
    "q?x#y",
    "a+b",
    "\\",
    "日本語",
    "line\nbreak",
    "~",
    "yantra-output:1",
    '"q"',
    "null",
  ];
  for (const name of names) expect((await put(name, name)).status, name).toBe(200);
  expect(readdirSync(ws).sort()).toEqual(names.toSorted());
  for (const name of names) expect(await (await get(name)).text()).toBe(name);
});

test("a browser is told to save a download, and never to show it", async () => {
  const { get } = await withJobs({ "a.html": "<script></script>" });
  for (const method of ["GET", "HEAD"])
    expect(Object.fromEntries((await get("a.html", { method })).headers)).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": "attachment",
      "x-content-type-options": "nosniff",
      "content-length": "17",
    });
});

test("each refusal has its own status, and changes nothing", async () => {
  const policy = { paths: { deny: [".env"], read_only: ["fixed"] } };
  const files = { ".env": "KEY=1", fixed: "1", "folder/a": "1" };
  const { ws, outside, get, put, send } = await withJobs(files, { policy });
  symlinkSync(outside, `${ws}/link`);
  const statuses = async (path) => [(await get(path)).status, (await put(path, "x")).status];
  for (const path of [".env", "link/secret.txt", `${outside}/secret.txt`])
    expect(await statuses(path), path).toEqual([403, 403]);
  expect(await statuses("fixed")).toEqual([200, 403]);
  expect(await statuses(".git/config")).toEqual([404, 403]);
  expect(await statuses("folder")).toEqual([409, 409]);
  expect(await statuses("folder/a/b")).toEqual([404, 409]);
  for (const path of ["", "a\0b", "n".repeat(300)])
    expect(await statuses(path), path).toEqual([400, 400]);
  expect((await send("/v1/files/..%2Fws-other%2Fsecret.txt")).status).toBe(403);
  expect((await send("/v1/files/%E0%A4")).status).toBe(400);
  expect(await refusal(await get("fixd"))).toEqual([404, expect.stringContaining("not exist")]);
  expect(readFileSync(`${outside}/secret.txt`, "utf8")).toBe(CANARY);
  expect(readdirSync(ws).sort()).toEqual([".env", "fixed", "folder", "link"]);
});

test("the limit on size holds both ways, also for a body of unknown length", async () => {
  const server = { max_file_bytes: 10 };
  const { ws, get, put } = await withJobs({ big: "x".repeat(11) }, { server });
  const tooLarge = [413, expect.stringContaining("server.max_file_bytes")];
  expect((await put("fits", "x".repeat(10))).status).toBe(200);
  expect(await refusal(await get("big"))).toEqual(tooLarge);
  expect(await refusal(await put("a", "x".repeat(11)))).toEqual(tooLarge);
  const parts = Readable.from([Buffer.alloc(6), Buffer.alloc(6)]);
  expect(await refusal(await put("a", parts, { duplex: "half" }))).toEqual(tooLarge);
  expect(existsSync(`${ws}/a`)).toBe(false);
});

test.each([
  [{ profile: "read-only" }, undefined, [200, 403]],
  [{ agents: { mine: { tools: ["write_file"] } } }, "mine", [403, 200]],
  [{ agents: { mine: { tools: ["grep", "edit_file"] } } }, "mine", [403, 403]],
])("a token gets no more than its tools give: %j", async (config, agent, statuses) => {
  const { get, put } = await withJobs({ a: "1" }, config, { agent });
  expect([(await get("a")).status, (await put("b", "2")).status]).toEqual(statuses);
});

test("an upload is in the log without its bytes, and can be undone", async () => {
  const { ws, put, admin } = await withJobs({ a: "old" });
  await put("a", "new", { session: "mine" });
  const [entry] = await admin.json("/v1/admin/calls");
  expect(entry).toMatchObject({ tool: "write_file", sessionId: "mine", changed: ["a"] });
  expect(entry.input).toEqual({ path: "a", upload_bytes: 3 });
  await admin.send("/v1/admin/undo", { body: {} });
  expect(readFileSync(`${ws}/a`, "utf8")).toBe("old");
});

test("an upload that needs approval shows its diff, and later calls of its session wait for it", async () => {
  const { put, call, admin } = await withJobs(
    { a: "old\n" },
    { policy: { paths: { ask: ["a"] } } },
  );
  const upload = put("a", "new\n");
  const { id, preview } = await vi.waitUntil(
    async () => (await admin.json("/v1/admin/approvals"))[0],
    15_000,
  );
  expect(preview).toMatch(/an upload of 4 bytes.*\n-old\n\+new/s);
  const later = call("list_files", { path: "." });
  await vi.waitFor(async () => {
    const running = await admin.json("/v1/admin/calls?outcome=running");
    expect(running.map(({ state }) => state).sort()).toEqual(["asking", "queued"]);
  }, 15_000);
  await admin.send(`/v1/admin/approvals/${id}`, { body: { answer: "no", reason: "Not that." } });
  expect(await refusal(await upload)).toEqual([403, expect.stringContaining("Not that.")]);
  expect((await later).ok).toBe(true);
});

test("an upload does not replace a change made since the session's download", async () => {
  const { ws, get, put } = await withJobs({ a: "1" });
  await get("a");
  writeFileSync(`${ws}/a`, "another's");
  expect(await refusal(await put("a", "2"))).toEqual([409, expect.stringContaining("changed")]);
  await get("a");
  expect((await put("a", "2")).status).toBe(200);
});

test("an allowed origin may send a PUT", async () => {
  const origin = "https://app.example";
  const { url } = await withJobs({}, { server: { allowed_origins: [origin] } });
  const { headers } = await fetch(`${url}/v1/files/a`, { method: "OPTIONS", headers: { origin } });
  expect(headers.get("access-control-allow-methods")).toContain("PUT");
});
