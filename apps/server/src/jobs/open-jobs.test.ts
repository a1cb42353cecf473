import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createOpenJobs } from "./open-jobs.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function withOpenJobs({ staying = [], failing = [] } = {}) {
  const steps = [];
  const jobs = createOpenJobs({
    max: 2,
    idleMs: 1000,
    patienceMs: 100,
    onError: (error) => expect.fail(error.message),
    async open(id) {
      if (failing.shift()) throw new Error("It failed.");
      steps.push(`+${id}`);
      return {
        wantsToStay: () => staying.includes(id),
        close: async () => void steps.push(`-${id}`),
      };
    },
  });
  async function touch(...ids) {
    for (const id of ids) {
      (await jobs.use(id)).release();
      await vi.advanceTimersByTimeAsync(1);
    }
  }
  return { ...jobs, steps, touch };
}

test("the job that has been unused longest is closed before another is opened", async () => {
  const { touch, steps } = withOpenJobs();
  await touch("a", "b", "a", "c");
  expect(steps).toEqual(["+a", "+b", "-b", "+c"]);
});

test("while all are held, a job waits for room, and in the end gets a 429", async () => {
  const { use, steps } = withOpenJobs();
  const [a] = await Promise.all([use("a"), use("b"), use("b")]);
  const [c, d] = [use("c"), use("d").catch((error) => error)];
  a.release();
  await c;
  await vi.advanceTimersByTimeAsync(100);
  expect([steps, (await d).status]).toEqual([["+a", "+b", "-a", "+c"], 429]);
});

test("an idle job is closed, unless it is held or wants to stay", async () => {
  const { use, touch, steps } = withOpenJobs({ staying: ["b"] });
  const a = await use("a");
  await touch("b");
  await vi.advanceTimersByTimeAsync(5000);
  expect(steps).toEqual(["+a", "+b"]);
  a.release();
  await vi.advanceTimersByTimeAsync(1000);
  expect(steps).toEqual(["+a", "+b", "-a"]);
});

test("a job that is being closed is opened anew only after that", async () => {
  const { touch, close, steps } = withOpenJobs();
  await touch("a");
  await Promise.all([close("a"), touch("a")]);
  expect(steps).toEqual(["+a", "-a", "+a"]);
});

test("a job that fails to open takes no room, and is tried again", async () => {
  const { use, touch, steps } = withOpenJobs({ failing: [true] });
  await expect(use("a")).rejects.toThrow("It failed.");
  await touch("b", "a");
  expect(steps).toEqual(["+b", "+a"]);
});
