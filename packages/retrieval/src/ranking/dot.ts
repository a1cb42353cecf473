/** Of `query` with as many of `values`. For unit vectors that is their cosine. */
export function dot(query: Float32Array, values: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < query.length; at++) sum += (query[at] as number) * (values[at] as number);
  return sum;
}
