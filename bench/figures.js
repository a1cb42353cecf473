import { readFileSync } from "node:fs";

/**
 * Yantra's figure beside its peer's.
 * @typedef {{ label: string, ours: number, peer: number }} Row
 */

/**
 * @param {number[]} values
 * @returns {number}
 */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** @type {(count: number) => number[]} */
export const rounds = (count) => Array.from({ length: count }, (_, at) => at);

/**
 * Times each contender on each input, by turns, so that a slow moment of the machine hits them all.
 * @template T
 * @param {T[]} inputs
 * @param {((input: T) => unknown)[]} contenders
 * @returns {Promise<number[]>} The median for each contender, in milliseconds.
 */
export async function race(inputs, contenders) {
  const timed = contenders.map((run) => ({ run, times: /** @type {number[]} */ ([]) }));
  for (const [at, input] of inputs.entries()) {
    for (const { run, times } of at % 2 ? timed.toReversed() : timed) {
      const started = performance.now();
      await run(input);
      times.push(performance.now() - started);
    }
  }
  return timed.map(({ times }) => median(times));
}

/**
 * @param {number} seed
 * @returns {() => number} The same numbers between 0 and 1 on every run.
 */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/**
 * @param {Row} row
 * @returns {string} A line of a Markdown table.
 */
export function tableLine({ label, ours, peer }) {
  const figures = [ours, peer].map((figure) => Number(figure.toPrecision(3)));
  return `| ${[label, ...figures, (ours / peer).toFixed(2)].join(" | ")} |`;
}

/**
 * @param {number | null} pid
 * @returns {number} The kernel's high-water mark of resident memory. NaN except on Linux.
 */
export function peakMegabytes(pid) {
  if (process.platform !== "linux") return Number.NaN;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/**
 * Node's arguments for a peer, so that it runs under the V8 flags that the command sets on itself.
 * @param {string} flags As in apps/cli/src/limit-heap-growth.ts.
 * @returns {string[]}
 */
export function heapFlags(flags) {
  const program = `import v8 from "node:v8"; setTimeout(() => v8.setFlagsFromString("${flags}"), 50).unref();`;
  return ["--import", `data:text/javascript,${encodeURIComponent(program)}`];
}
