// ID.jsonl has a header on its first line, and a message on each later one.

import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
} from "node:fs";
import { join } from "node:path";
import { tryLock } from "@yantra/workspace/internal";
import { ConversationError } from "./conversation-error.js";
import type { Message } from "./messages.js";

export interface Header {
  readonly version: 1;
  readonly sessionId: string;
  readonly createdAt: string;
}

interface ConversationFile {
  readonly header: Header;
  readonly messages: Message[];
  append(message: Message): void;
  close(): void;
}

const line = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** With a header it is new, and is written at its first message. */
export function openFile(folder: string, id: string, header: Header | undefined): ConversationFile {
  const file = join(folder, `${id}.jsonl`);
  if (!header && !idsIn(folder).includes(id)) {
    const latest = idsIn(folder).slice(0, 5).join(", ") || "none";
    throw new ConversationError(
      `There is no conversation ${JSON.stringify(id)} here. The latest: ${latest}.`,
    );
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const close = tryLock({ folder: statSync(folder), name: `${id}.jsonl` });
  if (!close)
    throw new ConversationError(
      `The conversation ${id} is open in another process. End that one, or start a new conversation.`,
    );
  try {
    const saved = header ? { header, messages: [], bytes: 0 } : read(file);
    let { bytes } = saved;
    function append(message: Message): void {
      // A kill or a full disk may have left part of a line.
      if (existsSync(file) && statSync(file).size > bytes) truncateSync(file, bytes);
      const text = (bytes === 0 ? line(saved.header) : "") + line(message);
      appendFileSync(file, text, { mode: 0o600 });
      bytes += Buffer.byteLength(text);
    }
    return { header: saved.header, messages: saved.messages, append, close };
  } catch (error) {
    close();
    throw error;
  }
}

export function latestIn(folder: string, sessionId: string | undefined): string {
  const isOfSession = (id: string): boolean =>
    parse(readFileSync(join(folder, `${id}.jsonl`), "utf8").split("\n", 1)[0] ?? "").sessionId ===
    sessionId;
  const latest = idsIn(folder).find((id) => sessionId === undefined || isOfSession(id));
  if (latest) return latest;
  const of = sessionId === undefined ? "" : ` of the session ${JSON.stringify(sessionId)}`;
  throw new ConversationError(`There is no conversation${of} to resume here.`);
}

/** The one last written to comes first. */
function idsIn(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => ({ id: name.slice(0, -6), time: statSync(join(folder, name)).mtimeMs }))
    .sort((a, b) => b.time - a.time)
    .map(({ id }) => id);
}

function read(file: string): { header: Header; messages: Message[]; bytes: number } {
  const content = readFileSync(file);
  const bytes = content.lastIndexOf("\n") + 1;
  const [header = {}, ...messages] = content
    .toString("utf8", 0, bytes)
    .split("\n")
    .slice(0, -1)
    .map(parse);
  if (Number(header.version) > 1)
    throw new ConversationError(
      `${file} was written by a newer Yantra (format ${header.version}). Upgrade to resume it.`,
    );
  const isMessage = ({ role, content: parts }: Record<string, unknown>): boolean =>
    /^(user|assistant|tool)$/.test(String(role)) &&
    Array.isArray(parts) &&
    parts.every((part) => typeof part?.type === "string");
  const isHeader = header.version === 1 && typeof header.sessionId === "string";
  const faulty = [isHeader, ...messages.map(isMessage)].indexOf(false);
  if (faulty >= 0)
    throw new ConversationError(`${file} is damaged at line ${faulty + 1}, and was left as it is.`);
  return { header: header as unknown as Header, messages: messages as Message[], bytes };
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
