import { ConversationError } from "./conversation-error.js";
import { type Header, latestIn, openFile } from "./conversation-file.js";
import { type Message, unansweredCalls } from "./messages.js";

export { ConversationError };

export interface ConversationOptions {
  /** A private folder to save it in. Without one, it lasts as long as the object. */
  readonly folder?: string;
  /** The id of one to continue, or `true` for the latest (of `sessionId`, if that is given). */
  readonly resume?: string | boolean;
  /** The registry's session for its calls. Default: the one that it began with, or else its id. */
  readonly sessionId?: string;
}

export interface Conversation {
  readonly id: string;
  readonly sessionId: string;
  /** As the AI SDK's providers take them, but with one message for each tool result. */
  readonly messages: readonly Message[];
  /** Whether it stops short of the model's answer. */
  isInterrupted(): boolean;
  /** Returns once the message would survive a kill. */
  append(message: Message): void;
  /** Lets another process resume it. */
  close(): void;
}

/** Throws a ConversationError for one that is missing, damaged, in use or of a newer format. */
export function openConversation({
  folder,
  resume = false,
  sessionId,
}: ConversationOptions = {}): Conversation {
  if (resume !== false && folder === undefined)
    throw new ConversationError("To resume a conversation, name its folder.");
  const fresh = `run-${crypto.randomUUID().slice(0, 8)}`;
  const id =
    resume === true ? latestIn(folder ?? "", sessionId) : resume === false ? fresh : resume;
  const header: Header = {
    version: 1,
    sessionId: sessionId ?? id,
    createdAt: new Date().toISOString(),
  };
  const file =
    folder === undefined ? undefined : openFile(folder, id, resume === false ? header : undefined);
  const messages = file?.messages ?? [];
  return {
    id,
    sessionId: sessionId ?? (file?.header ?? header).sessionId,
    messages,
    isInterrupted: () =>
      messages.length > 0 &&
      (messages.at(-1)?.role !== "assistant" || unansweredCalls(messages).length > 0),
    append(message: Message): void {
      file?.append(message);
      messages.push(message);
    },
    close: () => file?.close(),
  };
}
