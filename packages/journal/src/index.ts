export type {
  DiffOptions,
  Journal,
  JournalEntry,
  JournalOptions,
  LogFilter,
  Target,
  UndoOptions,
  UndoReport,
} from "./journal.js";
export { JournalError } from "./journal-error.js";
export { openJournal } from "./open-journal.js";
