import {
  ConfigError,
  chooseStateDir,
  configFrom,
  memoryFile,
  modelFolders,
  type Settings,
} from "@yantra/config";
import type { CorrectableMemoryStore } from "@yantra/core";
import { openMemoryStore } from "@yantra/memory";
import type { Embedder, Reranker } from "@yantra/retrieval";
import { fetchFromConfig } from "./proxy-from-config.js";
import type { WorkspaceOptions } from "./workspace-options.js";

type MemorySettings = Settings["memory"];
type Fetch = typeof fetch;

export const MEMORY_IS_OFF = "Memory is switched off, by the setting memory.enabled.";

const models = new WeakMap<MemorySettings["embedding"], Map<string, unknown>>();

/**
 * A local model takes 100 MB or more. A server's tokens and jobs have the very same `embedding` table in their
 * settings, and so load each model once.
 */
function shared<T>({ embedding }: MemorySettings, name: string, create: () => T): T {
  const known = models.get(embedding) ?? new Map<string, unknown>();
  models.set(embedding, known);
  if (!known.has(name)) known.set(name, create());
  return known.get(name) as T;
}

/** The store that the settings describe, without a runtime. Rejects with a ConfigError if they are at fault. */
export async function openWorkspaceMemory(
  options: WorkspaceOptions,
): Promise<CorrectableMemoryStore> {
  const { workspace, onWarning } = options;
  const { settings } = configFrom(options.config ?? {}, workspace);
  return memoryFromConfig(settings, workspace, onWarning, chooseStateDir(options.stateDir));
}

export async function memoryFromConfig(
  all: Settings,
  workspace: string,
  onWarning: WorkspaceOptions["onWarning"],
  stateDir: string | undefined,
): Promise<CorrectableMemoryStore> {
  const [settings, fetch] = [all.memory, fetchFromConfig(all)];
  if (!settings.enabled) throw new ConfigError(MEMORY_IS_OFF);
  const { url_env, namespace, embedding, rerank_model } = settings;
  const options = {
    embedder: await (embedding.backend === "local"
      ? shared(settings, "embedder", () => embedderFrom(embedding, fetch))
      : embedderFrom(embedding, fetch)),
    reranker: await shared(settings, `reranker ${rerank_model}`, () =>
      rerankerFrom(rerank_model, fetch),
    ),
    vectorWeight: embedding.weight,
    onWarning,
  };
  if (url_env === undefined) {
    // Whoever sets one counts on memories being kept apart.
    if (namespace !== undefined)
      throw new ConfigError("A namespace is for PostgreSQL: it needs memory.url_env.");
    return openMemoryStore({ path: memoryFile(settings, workspace, stateDir), ...options });
  }
  if (namespace === undefined)
    throw new ConfigError(
      "memory.url_env needs memory.namespace, which says whose memories are shared.",
    );
  const url = process.env[url_env]?.trim();
  if (!url) throw new ConfigError(`memory.url_env names ${url_env}, which is not set.`);
  const { openPostgresMemoryStore } = await import("@yantra/memory-postgres");
  return openPostgresMemoryStore({ url, namespace, ...options }).catch((error: Error) => {
    throw error instanceof TypeError ? new ConfigError(`[memory]: ${error.message}`) : error;
  });
}

async function rerankerFrom(
  model: string | undefined,
  fetch: Fetch,
): Promise<Reranker | undefined> {
  if (model === undefined) return undefined;
  return (await import("@yantra/retrieval")).createLocalReranker({
    model,
    fetch,
    ...modelFolders(),
  });
}

async function embedderFrom(
  settings: MemorySettings["embedding"],
  fetch: Fetch,
): Promise<Embedder | undefined> {
  const { backend, model, base_url: baseUrl, api_key_env } = settings;
  if (backend === undefined && (model ?? baseUrl ?? api_key_env) !== undefined) {
    throw new ConfigError('[memory.embedding] needs a backend: "openai" or "local".');
  }
  if (backend === undefined || backend === "none") return undefined;
  const { createLocalEmbedder, createOpenAiEmbedder, recipeFor } = await import(
    "@yantra/retrieval"
  );
  const known = recipeFor(model ?? "");
  const recipe = {
    queryPrefix: settings.query_prefix ?? known.queryPrefix,
    documentPrefix: settings.document_prefix ?? known.documentPrefix,
    pooling: settings.pooling ?? known.pooling,
  };
  if (backend === "local")
    return createLocalEmbedder({ model, fetch, ...recipe, ...modelFolders() });

  // OpenAI's key goes to no other endpoint unless the user says so.
  const isOpenAi = baseUrl === undefined || new URL(baseUrl).origin === "https://api.openai.com";
  const variable = api_key_env ?? (isOpenAi ? "OPENAI_API_KEY" : undefined);
  const apiKey = variable === undefined ? undefined : process.env[variable];
  const isMissing = variable !== undefined && !apiKey?.trim();
  const embedder = createOpenAiEmbedder({ model, baseUrl, apiKey, fetch, ...recipe });
  if (!isMissing) return embedder;
  // As good as down: memory works by words, and whoever first needs a vector is told why.
  const noKey = new Error(`Its key is read from ${variable}, which is not set.`);
  return { model: embedder.model, embed: () => Promise.reject(noKey) };
}
