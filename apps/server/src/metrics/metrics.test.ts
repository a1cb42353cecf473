import { expect, onTestFinished, test, vi } from "vitest";
import { withCli } from "#support/cli";
import { serveJobs, withJobs } from "#support/jobs";

test("a server counts the calls and requests of all its tokens, under no name that a client made up", async () => {
  const { call, send, create, admin } = await withJobs({ a: "1" });
  const job = await create("made-up-job");
  await call("read_file", { path: "a" });
  await job.call("read_file", { path: "../made-up" });
  await job.put("made-up-file", "1");
  for (const name of ["made-up-1", "made-up-2"]) await call(name);
  await send("/made-up");
  const response = await admin.send("/v1/admin/metrics");
  expect(response.headers.get("content-type")).toMatch(/^text\/plain; version=0.0.4/);
  const text = await response.text();
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      'yantra_calls_total{tool="read_file",outcome="ok"} 1',
      'yantra_calls_total{tool="read_file",outcome="denied"} 1',
      'yantra_calls_total{tool="write_file",outcome="ok"} 1',
      'yantra_calls_total{tool="(other)",outcome="unknown_tool"} 2',
      'yantra_call_duration_seconds_count{tool="read_file"} 1',
      'yantra_http_requests_total{method="POST",route="/v1/tools/:name",status="200"} 4',
      ...["yantra_running_calls 0", "yantra_jobs 1", "yantra_open_jobs 1"],
    ]),
  );
  expect(text).not.toContain("made-up");
  expect((await send("/v1/admin/metrics")).status).toBe(401);
});

test("a console counts the calls and questions of the workspace's other processes, and has no jobs", async () => {
  const cli = withCli({ a: "1", "yantra.toml": '[policy.paths]\nask = ["b"]\n' });
  const { metrics, ids, about } = await serveJobs(cli, { command: "console" });
  await cli.yantra(["call", "read_file", "path=a"]);
  const asking = cli.start(["call", "write_file", "path=b", "content=2"]);
  onTestFinished(() => asking.child.kill() && asking.done);
  await vi.waitFor(async () => {
    expect((await metrics()).split("\n")).toEqual(
      expect.arrayContaining([
        'yantra_calls_total{tool="read_file",outcome="ok"} 1',
        ...["yantra_running_calls 1", "yantra_waiting_approvals 1", "yantra_jobs 0"],
      ]),
    );
  }, 20_000);
  expect([await ids(), (await about("PUT", "a")).status]).toEqual([[], 404]);
});
