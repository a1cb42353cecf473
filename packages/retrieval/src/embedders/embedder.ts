/** Turns texts into vectors that lie close together where the meanings do. */
export interface Embedder {
  /** Stored with each vector. Vectors are compared only if this and their size are the same. */
  readonly model: string;
  /** A vector for each text, in order. They need not have unit length. */
  embed(
    texts: readonly string[],
    options?: { readonly signal?: AbortSignal },
  ): Promise<readonly ArrayLike<number>[]>;
}
