import { statSync } from "node:fs";
import type { Statement } from "better-sqlite3";
import { connect } from "./connect.js";
import { MIGRATIONS, migrate } from "./format.js";
import { type Waiting, whenFree } from "./when-free.js";

/** The prepared statement for this text, whose rows are `Row`. */
export type Sql = <Row = unknown>(text: string) => Statement<unknown[], Row>;

/** Work is synchronous, is one transaction, and may be run more than once. */
export interface Database {
  read<T>(work: (sql: Sql) => T, waiting?: Waiting): Promise<T>;
  /** Resolves once the change is on the disk. */
  write<T>(work: (sql: Sql) => T, waiting?: Waiting): Promise<T>;
  /** Clears the log of the pages that it still holds, unless another process goes on reading them. */
  emptyLog(): Promise<void>;
  close(): void;
}

export async function openDatabase(path: string): Promise<Database> {
  const sqlite = connect(path);
  try {
    await whenFree(() => {
      migrate(sqlite);
      sqlite.exec("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    });
  } catch (error) {
    sqlite.close();
    throw error;
  }

  const { ino } = statSync(path);
  const statements = new Map<string, Statement>();
  const sql: Sql = <Row>(text: string) => {
    const statement = statements.get(text) ?? sqlite.prepare(text);
    statements.set(text, statement);
    return statement as Statement<unknown[], Row>;
  };
  const transaction = sqlite.transaction((work: (sql: Sql) => unknown) => {
    if (sql("PRAGMA user_version").pluck().get() !== MIGRATIONS.length) {
      throw new Error(`A newer Yantra has upgraded ${path}. Restart with that version.`);
    }
    return work(sql);
  });

  function run<T>(mode: "deferred" | "immediate", work: (sql: Sql) => T): T {
    if (!sqlite.open) throw new Error("The memory store is closed.");
    // SQLite would go on writing to a file that has no name any more.
    if (mode === "immediate" && statSync(path, { throwIfNoEntry: false })?.ino !== ino) {
      throw new Error(`${path} was moved or deleted while in use. Restart Yantra.`);
    }
    return transaction[mode](work) as T;
  }

  function checkpoint(): void {
    const isBusy = sqlite.pragma("wal_checkpoint(TRUNCATE)", { simple: true });
    if (isBusy) throw Object.assign(new Error("The log is in use."), { code: "SQLITE_BUSY" });
  }

  return {
    read: (work, waiting) => whenFree(() => run("deferred", work), waiting),
    write: (work, waiting) => whenFree(() => run("immediate", work), waiting),
    emptyLog: () => whenFree(checkpoint, { patienceMs: 2000 }).catch(() => {}),
    close: () => void sqlite.close(),
  };
}
