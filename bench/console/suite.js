// The web console in Chromium, over a log of 100,000 entries. It has no peer, so each figure stands beside its target.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { CHROMIUM, launchChromium, lengthenLog, startConsole } from "../../test/support/browser.js";
import { median, race, seededRandom } from "../figures.js";
import { connect, servers } from "../mcp/servers.js";

/** @typedef {import("playwright-core").Page} Page */

const ENTRIES = 100_000;
const FRAME_MS = 1000 / 60;

/** @type {(values: number[]) => number} */
const percentile95 = (values) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)] ?? Number.NaN;

/**
 * The scripts for the page are text, since this project's Node code has no DOM types.
 * @param {Page} page
 * @param {string} text
 * @returns {Promise<() => Promise<number>>} Gives the time at which the list first held the text.
 */
async function watchFor(page, text) {
  await page.evaluate(`void (window.seen = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".calls")?.textContent.includes(${JSON.stringify(text)})) return;
      observer.disconnect();
      resolve(Date.now());
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  }))`);
  return () => page.evaluate("window.seen");
}

/**
 * From just before a call is sent to another process, so the call's own time counts too.
 * @param {Page} page
 * @param {import("../mcp/servers.js").Connection} mcp
 * @returns {Promise<number[]>}
 */
async function eventDelays(page, mcp) {
  const [delays, random] = [/** @type {number[]} */ ([]), seededRandom(1)];
  for (let round = 0; round < 60; round++) {
    // An uneven pause keeps the calls out of step with any timer on their way.
    await setTimeout(100 + random() * 150);
    const pattern = `probe-${round}-*`;
    const seen = await watchFor(page, pattern);
    const sent = Date.now();
    await mcp.call("glob", { pattern });
    delays.push((await seen()) - sent);
  }
  return delays;
}

/**
 * @param {Page} page
 * @returns {Promise<number[]>} The time between frames, while the list moves by five rows in each.
 */
function frameTimes(page) {
  return page.evaluate(`(async () => {
    const [list, times] = [document.querySelector(".calls-scroller"), []];
    for (let last = await new Promise(requestAnimationFrame); times.length < 900; ) {
      list.scrollBy(0, 5 * list.querySelector("li").offsetHeight);
      const now = await new Promise(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    return times;
  })()`);
}

/**
 * @param {Page} page
 * @returns {Promise<number[]>} For a match at the far end of the log. It includes the pause after typing.
 */
async function searchTimes(page) {
  const times = [];
  for (let round = 0; round < 7; round++) {
    const text = `file-${round}.ts`;
    const seen = await watchFor(page, text);
    const typed = Date.now();
    await page.getByLabel("Search").fill(text);
    times.push((await seen()) - typed);
  }
  return times;
}

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  if (!CHROMIUM) {
    console.error("The console suite is skipped: it needs chromium on PATH.");
    return [];
  }
  const [workspace, state] = [join(scratch, "workspace"), join(scratch, "state")];
  mkdirSync(workspace);
  writeFileSync(join(workspace, "a.txt"), "one\n");
  const [server] = servers(workspace, state);
  assert(server);
  const first = await connect(server);
  await first.call("read_file", { path: "a.txt" }).finally(first.close);
  lengthenLog(state, ENTRIES);

  const env = { ...server.env, PATH: process.env.PATH };
  const { url, stop } = await startConsole({ cwd: workspace, env });
  const [browser, mcp] = await Promise.all([launchChromium(), connect(server)]);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(url);
    const [load = 0] = await race(
      [1, 2, 3, 4, 5],
      [() => page.reload().then(() => page.waitForSelector(".call"))],
    );
    const delays = await eventDelays(page, mcp);
    const frames = await frameTimes(page);
    const searches = await searchTimes(page);
    return [
      {
        label: "Console: a call in another process to the page, median, beside the target (ms)",
        ours: median(delays),
        peer: 200,
      },
      { label: "The same, 95th percentile (ms)", ours: percentile95(delays), peer: 200 },
      {
        label: "Loading the page on 100,000 entries, beside a second (ms)",
        ours: load,
        peer: 1000,
      },
      {
        label: "A frame while scrolling them, median, beside 60 Hz (ms)",
        ours: median(frames),
        peer: FRAME_MS,
      },
      { label: "The same, 95th percentile (ms)", ours: percentile95(frames), peer: FRAME_MS },
      {
        label: "Searching all of them, from typing to the row, beside a second (ms)",
        ours: median(searches),
        peer: 1000,
      },
    ];
  } finally {
    await Promise.all([browser.close(), mcp.close(), stop()]);
  }
}
