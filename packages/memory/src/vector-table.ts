/** Vectors lie in blocks, so that growing never needs room for two copies of them all. */
const BLOCK_ROWS = 1024;

interface Scan {
  /** The positions of the most similar, best first. */
  readonly nearest: number[];
  readonly best: number;
  readonly sum: number;
  readonly count: number;
  of(position: number): number | undefined;
}

/** Unit vectors of one size, in this process's memory. */
export interface VectorTable {
  readonly size: number;
  set(position: number, bytes: Uint8Array): void;
  keepOnly(positions: ReadonlySet<number>): void;
  /** Compares the query with every vector, or with those `among` these positions. */
  scan(query: Float32Array, depth: number, among?: ReadonlySet<number>): Scan;
}

export function createVectorTable(size: number): VectorTable {
  const blocks: Float32Array[] = [];
  const positions: number[] = [];
  const rows = new Map<number, number>();
  const blockOf = (row: number): Float32Array => {
    const at = Math.floor(row / BLOCK_ROWS);
    blocks[at] ??= new Float32Array(BLOCK_ROWS * size);
    return blocks[at];
  };

  function set(position: number, bytes: Uint8Array): void {
    const row = rows.get(position) ?? positions.push(position) - 1;
    rows.set(position, row);
    bytesOf(row).set(bytes);
  }
  const bytesOf = (row: number): Uint8Array =>
    new Uint8Array(blockOf(row).buffer, (row % BLOCK_ROWS) * size * 4, size * 4);

  return {
    size,
    set,

    keepOnly(kept): void {
      rows.clear();
      for (const [row, position] of positions.splice(0).entries()) {
        if (kept.has(position)) set(position, bytesOf(row));
      }
    },

    scan(query, depth, among): Scan {
      const cosines = new Float32Array(positions.length);
      const cosineAt = (row: number): number => cosines[row] as number;
      let leaders: number[] = [];
      let [best, sum, count, bar] = [0, 0, 0, 0];
      const cutLeaders = (): void => {
        leaders = leaders.sort((a, b) => cosineAt(b) - cosineAt(a) || b - a).slice(0, depth);
        if (leaders.length === depth) bar = cosineAt(leaders[depth - 1] as number);
      };
      for (let row = 0; row < cosines.length; row++) {
        if (among && !among.has(positions[row] as number)) continue;
        count++;
        cosines[row] = dot(query, blockOf(row), (row % BLOCK_ROWS) * size);
        const cosine = cosineAt(row);
        sum += cosine;
        best = Math.max(best, cosine);
        if (cosine >= bar && leaders.push(row) >= 2 * depth) cutLeaders();
      }
      cutLeaders();
      return {
        nearest: leaders.map((row) => positions[row] as number),
        best,
        sum,
        count,
        of: (position) => cosines[rows.get(position) ?? -1],
      };
    },
  };
}

function dot(query: Float32Array, block: Float32Array, start: number): number {
  // Two sums, so that an addition need not wait for the one before it.
  let even = 0;
  let odd = 0;
  let at = 0;
  for (; at + 1 < query.length; at += 2) {
    even += (query[at] as number) * (block[start + at] as number);
    odd += (query[at + 1] as number) * (block[start + at + 1] as number);
  }
  if (at < query.length) even += (query[at] as number) * (block[start + at] as number);
  return even + odd;
}
