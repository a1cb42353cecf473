export { applyChanges, removeLeftovers } from "./changes/apply.js";
export { backwards, type Change, netChanges } from "./changes/change.js";
export { compareSnapshots } from "./changes/compare.js";
export { type Plan, planChanges } from "./changes/plan.js";
export { type Found, isSameState, type Keep, type State, stateAt } from "./changes/state.js";
export { appendToFile } from "./disk/append.js";
export { processWarning, type Release, tryLock, type Warn } from "./disk/lock.js";
export { type LockedFile, withLockedFile } from "./disk/locked-file.js";
export { expandHome, isWithin } from "./disk/paths.js";
export { linkTarget, peek, realOf } from "./disk/peek.js";
export { PathChanged, pin } from "./disk/pin.js";
export { type FolderEntry, readFolder, readRegularFile } from "./disk/read.js";
export { removeTree } from "./disk/remove-tree.js";
export { removeFile, replaceFile, replaceWithLink, saveStateFile } from "./disk/replace.js";
export { resolvePath, shownPath } from "./disk/resolve-path.js";
export { isUnchanged, looksSame, type Stamp, stampOf } from "./disk/stamp.js";
export {
  folderRules,
  type IgnoreRules,
  isIgnored,
  rulesAt,
  rulesBelow,
} from "./git/ignore-rules.js";
export { describeHead, findRepository, pointedAt } from "./git/repository.js";
export { type Collector, createCollector, type FolderFindings } from "./index/collect.js";
export { type IndexEntry, pathOf } from "./index/entry.js";
export { hashesIn, type SnapshotFolder, type SnapshotNode } from "./index/snapshot.js";
export { parseSnapshot, snapshotText } from "./index/snapshot-text.js";
export { takeSnapshot } from "./index/take-snapshot.js";
export { createIndex, openIndex, type WorkspaceIndex } from "./index/workspace-index.js";
