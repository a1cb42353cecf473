import type { MemoryRecord, StoredMemory } from "@yantra/core";
import { type Draft, draftOf } from "./draft.js";

/** Of an export's lines. It is not that of the database. */
const VERSION = 1;
const KEYS: readonly string[] = "content tags id source createdAt vectors version".split(" ");
const EXAMPLE = '{"content": "The text", "tags": ["a", "b"]}';
const TIME = /^(\d{4}-\d\d-\d\d)([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d))?$/;

interface Incoming {
  readonly draft: Draft;
  readonly vectors: readonly (readonly [string, Float32Array])[];
}

export function toRecord(memory: StoredMemory, vectors: readonly [string, Buffer][]): MemoryRecord {
  const encoded = vectors.map(([model, bytes]) => [model, bytes.toString("base64")]);
  return {
    version: VERSION,
    ...memory,
    ...(encoded.length > 0 && { vectors: Object.fromEntries(encoded) }),
  };
}

/** Checks them all before any is stored, so that a slow source keeps nobody from saving. */
export async function readRecords(
  records: Iterable<unknown> | AsyncIterable<unknown>,
): Promise<Incoming[]> {
  const incoming: Incoming[] = [];
  for await (const record of records)
    incoming.push(blaming(incoming.length, () => fromRecord(record)));
  return incoming;
}

/** Has what the work throws name the record. */
export function blaming<T>(index: number, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const { name, message } = cause as Error;
    // A full disk is no fault of the record.
    if (name === "SqliteError") throw cause;
    throw Object.assign(new Error(`Record ${index + 1}: ${message}`, { cause }), { index });
  }
}

/** Checks a record from anywhere. Only `content` is needed, and null stands for absent. */
function fromRecord(record: unknown): Incoming {
  if (!isObject(record)) throw new Error(`A memory is an object, such as ${EXAMPLE}.`);
  const given = Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null));
  const { version = VERSION, content, tags, id, source = "imported", createdAt, vectors } = given;
  if (version !== VERSION) {
    throw new Error(`Its version is ${show(version)}, and this Yantra reads only ${VERSION}.`);
  }
  // Passing over a misspelt key would lose what it holds.
  const stray = Object.keys(given).find((key) => !KEYS.includes(key));
  if (stray !== undefined) throw new Error(`${show(stray)} is not one of ${KEYS.join(", ")}.`);
  if (content === undefined) throw new Error(`It has no "content". A memory is like ${EXAMPLE}.`);
  if (id !== undefined && !(typeof id === "string" && /^\w[\w-]{0,63}$/.test(id))) {
    throw new Error(
      `The id must be a string of up to 64 letters, digits, - and _, not ${show(id)}.`,
    );
  }
  return {
    draft: draftOf({ content, tags, id, source, createdAt: readTime(createdAt) }),
    vectors: readVectors(vectors ?? {}),
  };
}

function readTime(given: unknown): number | undefined {
  if (given === undefined) return undefined;
  const [text = "", day = ""] = (typeof given === "string" && TIME.exec(given)) || [];
  const time = Date.parse(text.replace(" ", "T"));
  // Date takes the 30th of February for a day in March.
  const isReal = TIME.test(new Date(time).toJSON()) && new Date(day).toJSON()?.startsWith(day);
  if (isReal) return time;
  throw new Error(`createdAt must be a time such as "2026-01-31T09:00:00Z", not ${show(given)}.`);
}

function readVectors(given: unknown): [string, Float32Array][] {
  if (!isObject(given)) throw new Error("The vectors must be an object, by the name of the model.");
  return Object.entries(given).map(([model, text]) => {
    const bytes = Buffer.from(typeof text === "string" ? text : "", "base64");
    if (bytes.length > 0 && bytes.length % 4 === 0 && bytes.toString("base64") === text) {
      const vector = new Float32Array(Uint8Array.from(bytes).buffer);
      const square = vector.reduce((sum, value) => sum + value * value, 0);
      if (square === 0 || Math.abs(square - 1) < 0.001) return [model, vector];
    }
    throw new Error(
      `The vector of ${show(model)} is damaged. Take it out, and reindex afterwards.`,
    );
  });
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function show(value: unknown): string {
  return String(JSON.stringify(value)).slice(0, 80).toWellFormed();
}
