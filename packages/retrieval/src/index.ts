export type { Embedder, EmbedOptions } from "./embedders/embedder.js";
export { createLocalEmbedder, type LocalEmbedderOptions } from "./embedders/local.js";
export { createOpenAiEmbedder, type OpenAiEmbedderOptions } from "./embedders/openai.js";
export { type Recipe, recipeFor } from "./embedders/recipe.js";
export {
  createLocalReranker,
  type LocalRerankerOptions,
  type Reranker,
} from "./embedders/reranker.js";
export { indexTexts, type TextIndex } from "./search/text-index.js";
export type { RetrievalOptions } from "./store/settings.js";
