// Since revision 2026-07-28 a server cannot ask a client anything. It answers "input required", and
// the client sends the call again with the reply. The call waits here meanwhile, and keeps its turn.
import { type InputRequiredResult, inputRequired } from "@modelcontextprotocol/server";
import type { Approver, CallOptions, ToolResult } from "@yantra/core";
import { answerIn, formFor, PATIENCE_MS } from "./question.js";

interface Round {
  /** The tool and its arguments, which a reply must repeat. */
  readonly subject: string;
  readonly sessionId?: string;
  readonly signal: AbortSignal;
  readonly onProgress: CallOptions["onProgress"];
  readonly state: unknown;
  readonly responses: Record<string, unknown> | undefined;
  execute(options: CallOptions): Promise<ToolResult>;
}

type Outcome = ToolResult | InputRequiredResult;

/** A call, over all of its rounds. */
interface Flight extends Pick<Round, "subject" | "sessionId"> {
  readonly abort: AbortController;
  /** The request that waits for the next question or for the result, if one does. */
  round: (Round & { deliver(outcome: Outcome): void }) | undefined;
  /** What came while none did. */
  readonly held: Outcome[];
  hasBegun: boolean;
}

interface Question {
  readonly flight: Flight;
  readonly message: string;
  /** Its call gave up its turn before it had begun. */
  isShelved: boolean;
  reply(response: unknown): void;
  shelve(): void;
}

/** A client that sends a new call in place of a reply has moved on. */
const GRACE_MS = 2000;
/** A form stays open in the client after the operator has answered. Its reply must fetch that call's result. */
const KEPT_MS = 24 * 3_600_000;

export interface RoundTrip {
  (round: Round): Promise<Outcome>;
  /** Whether this is the `requestState` of a question that waits for its reply. */
  awaits(state: unknown): boolean;
  /** A new call has joined the session, so a question there must be answered soon or give up its turn. */
  hurry(sessionId: string | undefined): void;
}

export function createRoundTrips(): RoundTrip {
  const questions = new Map<string, Question>();

  function emit(flight: Flight, outcome: Outcome): void {
    if (flight.round) flight.round.deliver(outcome);
    else flight.held.push(outcome);
  }

  function attend(flight: Flight, round: Round): Promise<Outcome> {
    return new Promise((resolve) => {
      const cancel = (): void => flight.abort.abort();
      const deliver = (outcome: Outcome): void => {
        round.signal.removeEventListener("abort", cancel);
        flight.round = undefined;
        resolve(outcome);
      };
      const held = flight.held.shift();
      if (held) return resolve(held);
      flight.round = { ...round, deliver };
      round.signal.addEventListener("abort", cancel);
      if (round.signal.aborted) cancel();
    });
  }

  /** Resolves to the client's response. */
  function ask(
    flight: Flight,
    form: ReturnType<typeof formFor>,
    withdrawn: AbortSignal,
  ): Promise<unknown> {
    return new Promise((reply, fail) => {
      const token = crypto.randomUUID();
      const shelve = (): void => {
        // A call that the operator has answered or stopped must not begin again with a late reply.
        question.isShelved ||= !flight.hasBegun && !withdrawn.aborted;
        fail(new Error("the client did not answer."));
      };
      const question: Question = { flight, message: form.message, isShelved: false, reply, shelve };
      questions.set(token, question);
      setTimeout(() => {
        if (withdrawn.aborted && questions.has(token))
          setTimeout(() => questions.delete(token), KEPT_MS).unref();
        else if (questions.delete(token)) shelve();
      }, PATIENCE_MS).unref();
      emit(
        flight,
        inputRequired({
          inputRequests: { approval: inputRequired.elicit(form) },
          requestState: token,
        }),
      );
    });
  }

  function start(
    round: Round,
    answered?: { message: string; response: unknown },
  ): Promise<Outcome> {
    const flight: Flight = {
      subject: round.subject,
      sessionId: round.sessionId,
      abort: new AbortController(),
      round: undefined,
      held: [],
      hasBegun: false,
    };
    const outcome = attend(flight, round);
    const approve: Approver = async (request) => {
      const form = formFor(request);
      const isAnswered = form.message === answered?.message;
      return answerIn(isAnswered ? answered.response : ask(flight, form, request.signal), request);
    };
    const onProgress: CallOptions["onProgress"] = (event) => {
      flight.hasBegun = true;
      flight.round?.onProgress?.(event);
    };
    void round
      .execute({ signal: flight.abort.signal, approve, onProgress })
      .then((result) => emit(flight, result));
    return outcome;
  }

  function hurry(sessionId: string | undefined): void {
    for (const [token, open] of questions) {
      if (open.flight.sessionId === sessionId)
        setTimeout(() => questions.has(token) && open.shelve(), GRACE_MS).unref();
    }
  }

  function play(round: Round): Promise<Outcome> {
    const question = questions.get(String(round.state));
    if (
      question?.flight.subject !== round.subject ||
      question.flight.sessionId !== round.sessionId
    ) {
      hurry(round.sessionId);
      return start(round);
    }
    questions.delete(String(round.state));
    const response = round.responses?.approval;
    if (question.isShelved) return start(round, { message: question.message, response });
    question.reply(response);
    return attend(question.flight, round);
  }

  return Object.assign(play, { hurry, awaits: (state: unknown) => questions.has(String(state)) });
}
