import { request as send } from "node:http";
import { LLMock } from "@copilotkit/aimock";
import { onTestFinished } from "vitest";
import { serve } from "./servers.js";

let calls = 0;

/** A reply that makes these calls, each given as [name, input]. */
export const calling = (...made) => ({
  toolCalls: made.map(([name, input]) => ({
    id: `call_${++calls}`,
    name,
    arguments: typeof input === "string" ? input : JSON.stringify(input),
  })),
});

/**
 * A model on loopback that speaks each provider's wire format, and gives these replies in turn. One
 * is a text, an aimock response (with its fixture's `options`), or a function that returns either.
 * aimock accepts any request, so `bodies()` has them as they were sent.
 */
export async function withModel(replies) {
  const mock = new LLMock({ port: 0, host: "127.0.0.1", logLevel: "silent" });
  await mock.start();
  onTestFinished(() => mock.stop());
  const script = [...replies];

  const front = await serve(async (request, response) => {
    const { method, url, headers, body } = front.seen.requests.at(-1);
    const next = script.shift() ?? { error: { message: "The script has ended." }, status: 400 };
    const given = typeof next === "function" ? await next(JSON.parse(body), response) : next;
    if (given === undefined) return;
    const { options, ...reply } = typeof given === "string" ? { content: given } : given;
    // Gemini has no finish reason of its own for calls.
    if (/generateContent/i.test(url) && reply.toolCalls) reply.finishReason ??= "stop";
    mock
      .clearFixtures()
      .addFixture({ match: { predicate: () => true }, response: reply, ...options });
    const onward = send(mock.url + url, { method, headers }, (answer) => {
      answer.on("error", () => response.destroy());
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    onward.on("error", () => response.destroy()).end(body);
    request.socket.once("close", () => onward.destroy());
  });
  const { requests } = front.seen;
  return {
    url: front.url,
    script,
    requests,
    bodies: () => requests.map(({ body }) => JSON.parse(body)),
  };
}
