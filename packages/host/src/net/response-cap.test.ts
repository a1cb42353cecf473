import { expect, test } from "vitest";
import { serve } from "#support/servers";
import { plainTool, withTools } from "#support/tools";
import { capOf } from "./response-cap.js";

const MB = 1024 * 1024;

test.each([
  [{}, undefined, `${MB} tools.web.max_response_bytes`],
  [{}, 4 * MB, `${3 * MB} undefined`],
  [{}, 10, "10 maxResponseBytes"],
  [{ max_response_bytes: MB }, 4 * MB, `${MB} tools.web.max_response_bytes`],
  [{ max_response_bytes: 2 * MB }, 10, "10 maxResponseBytes"],
  [{}, 0, "A request's maxResponseBytes must be a number above 0, not 0. Nothing was sent."],
])("under %j, a request with the limit %s gives %s", async (web, maxResponseBytes, expected) => {
  const { url, host } = await serve((_request, response) => response.end(Buffer.alloc(3 * MB)));
  const tool = plainTool(
    "get",
    async (_, { net }) => {
      const { body, truncatedBy } = await net.request({ url, maxResponseBytes });
      return `${body.length} ${truncatedBy}`;
    },
    { effects: () => [{ kind: "net", url, method: "GET" }] },
  );
  const config = { tools: { web }, policy: { hosts: { allow_private: [host] } } };
  const result = await (await withTools({}, config, { tools: [tool] })).registry.execute("get");
  expect(result.output ?? result.error.message).toBe(expected);
});

test("a request's limit is held to 64 MB, and to a cap on documents that the user has set", () => {
  expect(capOf({}, false, Number.POSITIVE_INFINITY).bytes).toBe(64 * MB);
  expect(capOf({ maxDocumentBytes: MB }, true, 4 * MB).bytes).toBe(MB);
  expect(capOf({ maxDocumentBytes: MB }, false, 4 * MB).bytes).toBe(4 * MB);
});
