// For Yantra's other packages. None of it is public.
export { applyChanges, removeLeftovers } from "./changes/apply.js";
export { backwards, type Change, netChanges } from "./changes/change.js";
export {
  type Comparison,
  compareRepositories,
  compareSnapshots,
  type Miss,
  type RepositoryPair,
} from "./changes/compare.js";
export { createLooks } from "./changes/look.js";
export { type Plan, planChanges } from "./changes/plan.js";
export {
  type Copier,
  type FileToKeep,
  type Found,
  isFolderState,
  isSameState,
  type Keep,
  type Kept,
  type State,
  stateAt,
} from "./changes/state.js";
export { appendToFile } from "./disk/append.js";
export { boundSocketFiles, type SocketFile } from "./disk/bound-sockets.js";
export { type Release, tryLock, type Warn } from "./disk/lock.js";
export { type LockedFile, withLockedFile, withLockedFiles } from "./disk/locked-file.js";
export { type MountEntry, mountTable } from "./disk/mount-table.js";
export { linkTarget } from "./disk/peek.js";
export { PathChanged, pin } from "./disk/pin.js";
export {
  type FolderEntry,
  openFolder,
  readFolder,
  readRegularFile,
  tryReadFolder,
} from "./disk/read.js";
export { replaceFile, replaceKeepingInode, replaceWithLink } from "./disk/replace.js";
export { type Replacement, replaceTogether } from "./disk/replace-together.js";
export { resolvePath, shownPath } from "./disk/resolve-path.js";
export { isStaleSocket } from "./disk/stale-socket.js";
export { CLOCK_TICK_MS, isUnchanged, looksSame, type Stamp, stampOf } from "./disk/stamp.js";
export { mountedPath, ownPath, pathInView, programIn, programsPath, viewAt } from "./disk/views.js";
export { DraftError } from "./drafts/draft-error.js";
export { openOrMakeDraft } from "./drafts/make-draft.js";
export { type OpenDraft, openDraft, removeDraft } from "./drafts/open-draft.js";
export { checkDraftName, type DraftRecord, findDraft } from "./drafts/record.js";
export {
  createTrackedCheck,
  createTrackedFiles,
  type IsTracked,
  type TrackedFiles,
} from "./git/git-index.js";
export {
  folderRules,
  type IgnoreRules,
  isIgnored,
  rulesAt,
  rulesBelow,
} from "./git/ignore-rules.js";
export { createIgnoredCheck } from "./git/ignored-paths.js";
export { mayUseGit } from "./git/may-use-git.js";
export { describeHead, headOf, pointedAt, projectRepository } from "./git/repository.js";
export { classifyChange, type RepositoryChange } from "./git/repository-change.js";
export { createRepositoryReader } from "./git/repository-state.js";
export { stepsBack } from "./git/repository-steps.js";
export { changedPaths } from "./index/changed-paths.js";
export { type Collector, createCollector, type FolderFindings } from "./index/collect.js";
export { type IndexEntry, pathOf } from "./index/entry.js";
export { createRegenerable } from "./index/regenerable.js";
export { folderOf, isFolder, type SnapshotFolder, stateIn, withOnly } from "./index/snapshot.js";
export type { SnapshotOptions } from "./index/snapshot-options.js";
export { createSnapshotPages, hashesInTree, type SnapshotPages } from "./index/snapshot-pages.js";
export { takeSnapshot } from "./index/take-snapshot.js";
export { createIndex, openIndex, type WorkspaceIndex } from "./index/workspace-index.js";
