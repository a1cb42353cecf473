import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import type { Embedder } from "./embedder.js";

export interface LocalEmbedderOptions {
  /**
   * A name on the Hugging Face Hub, which is downloaded at first use, or the path of a folder:
   * absolute, or starting with a dot. Default `Xenova/all-MiniLM-L6-v2`.
   */
  readonly model?: string;
  /** Where downloads are kept. By default that is inside the transformers package. */
  readonly cacheDir?: string;
}

type Extractor = (
  texts: string[],
  options: { pooling: "mean" },
) => Promise<{ tolist(): number[][] }>;

// Not a literal in the import, or bundlers would try to include an optional peer.
const PEER: string = "@huggingface/transformers";
/** Texts are padded to the longest of a batch, so a large one costs much memory and saves no time. */
const BATCH = 8;
const MODEL_FILES: readonly string[] = ["config.json", "tokenizer.json", "onnx/model.onnx"];

/** An embedder that runs in this process, on @huggingface/transformers. It loads at first use. */
export function createLocalEmbedder(options: LocalEmbedderOptions = {}): Embedder {
  const { model: given = "Xenova/all-MiniLM-L6-v2", cacheDir } = options;
  const model = given.startsWith(".") || isAbsolute(given) ? resolve(given) : given;
  let loading: Promise<Extractor> | undefined;
  return {
    model: `local:${model}`,
    async embed(texts, { signal } = {}): Promise<number[][]> {
      loading ??= load(model, cacheDir).catch((error) => {
        loading = undefined;
        throw error;
      });
      const extract = await loading;
      const vectors: number[][] = [];
      for (let at = 0; at < texts.length; at += BATCH) {
        signal?.throwIfAborted();
        const output = await extract(texts.slice(at, at + BATCH), { pooling: "mean" });
        vectors.push(...output.tolist());
      }
      return vectors;
    },
  };
}

async function load(model: string, cacheDir: string | undefined): Promise<Extractor> {
  const isFolder = isAbsolute(model);
  if (isFolder && !existsSync(join(model, "config.json"))) {
    throw new Error(`${model} is not a model's folder: it has no config.json.`);
  }
  const { pipeline } = await import(PEER).catch((error) => {
    const isMissing = error.code === "ERR_MODULE_NOT_FOUND" && error.message.includes(`'${PEER}'`);
    throw isMissing ? new Error(`It needs the package ${PEER}, installed beside Yantra.`) : error;
  });
  const from = (place: string, isLocal: boolean): Promise<Extractor> =>
    pipeline("feature-extraction", place, {
      dtype: "fp32",
      cache_dir: cacheDir,
      local_files_only: isLocal,
    });
  // Given a name, transformers asks the Hub about it even when `cache_dir` holds all of it.
  const download = cacheDir === undefined || isFolder ? "" : resolve(cacheDir, model);
  if (!MODEL_FILES.every((file) => download && existsSync(join(download, file)))) {
    return from(model, isFolder);
  }
  return from(download, true).catch(() => from(model, false));
}
