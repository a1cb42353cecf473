// For Yantra's own stores. Not a public API: any of it may change.
export { createBestEffort } from "./embedders/best-effort.js";
export { embedBatch, vectorSize } from "./embedders/embed-batch.js";
export { fuse } from "./ranking/fuse.js";
export { CONTEXT_REACH, type IndexedText, scoreTexts } from "./ranking/score-texts.js";
export { type IndexStatistics, type WeightedQuery, weighQuery } from "./ranking/weigh-query.js";
export { indexTerms } from "./terms/index-terms.js";
export { type QueryTerm, queryTerms } from "./terms/query-terms.js";
