import { expect, onTestFinished, test, vi } from "vitest";
import { createPacer } from "./pacer.js";

test("loops that pause together share one slice of time", async () => {
  let now = 0;
  onTestFinished(vi.spyOn(performance, "now").mockImplementation(() => now).mockRestore);
  const pacer = createPacer();
  async function loop() {
    await pacer.pause();
    const isDue = pacer.isDue();
    now += 15;
    return isDue;
  }
  expect(await Promise.all([loop(), loop(), loop()])).toEqual([false, false, true]);
});
