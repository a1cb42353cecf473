// For Yantra's own stores. Not a public API: any of it may change.
export { depthFor, neighboursOf } from "./ranking/candidates.js";
export { fuse, type Similarities } from "./ranking/fuse.js";
export { type IndexedText, scoreTexts } from "./ranking/score-texts.js";
export { type WeightedQuery, weighQuery } from "./ranking/weigh-query.js";
export { type Draft, draftOf, idIsTaken, lengthOf, withTags } from "./store/draft.js";
export { createMeaning, SLOW_SAVE_MS } from "./store/meaning.js";
export { blaming, readRecords, toRecord } from "./store/records.js";
export { reindex, type VectorShelf } from "./store/reindex.js";
export type { StoreSettings } from "./store/settings.js";
export { tagKeys } from "./store/tags.js";
export { type QueryTerm, queryTerms } from "./terms/query-terms.js";
