// The list of calls that `POST /v1/batch` and `yantra batch` both take.
import { parseJson } from "@yantra/text";

/** A call as a file lists it. Its id is given back as it came. */
export interface ListedCall {
  readonly id?: string | number;
  readonly name: string;
  readonly input?: unknown;
}

const SHAPE = '{"name": "read_file", "input": {"path": "README.md"}}';

/** The calls in a JSON array, in JSON Lines, or in one object. Throws, naming the first bad place. */
export function parseCalls(text: string): ListedCall[] {
  if (text.trim() === "") return [];
  let whole: unknown;
  try {
    whole = parseJson(text);
  } catch (error) {
    const lines = text.split(/\r\n|\r|\n/);
    const isJsonLines = /^\s*\{.*\}\s*$/s.test(lines.find((line) => line.trim()) ?? "");
    if (!isJsonLines) throw error;
    return lines.flatMap((line, at) => (line.trim() ? [parseLine(line, at + 1)] : []));
  }
  return [whole].flat().map((item, at) => toCall(item, `call ${at + 1}`));
}

function parseLine(line: string, number: number): ListedCall {
  return toCall(parseJson(line, number), `line ${number}`);
}

function toCall(item: unknown, place: string): ListedCall {
  const { id, name, input, ...others } = Object(item);
  if (typeof name !== "string")
    throw new Error(`${place} has no "name". A call looks like ${SHAPE}.`);
  // Running it with no input would hide the mistake.
  const [stray] = input === undefined ? Object.keys(others) : [];
  if (stray !== undefined) {
    throw new Error(
      `${place} has ${JSON.stringify(stray)} but no "input". A call looks like ${SHAPE}.`,
    );
  }
  if (id === undefined || id === null) return { name, input };
  if (typeof id === "string" || typeof id === "number") return { id, name, input };
  throw new Error(`${place} has an "id" that is neither a string nor a number.`);
}
