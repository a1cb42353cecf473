// An MCP server with 200 tools, shaped like a wrapper of a REST API: ten operations on each of twenty kinds of record.
import { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const KINDS =
  "ticket invoice customer project release alert dashboard document meeting contract order product shipment refund campaign survey device incident review expense";
const text = (/** @type {string} */ description) => ({ type: "string", description });
const FIELDS = {
  title: text("A short title, shown in lists"),
  body: text("The full text, in Markdown"),
  owner: text("The login of the person who is responsible"),
  state: { enum: ["open", "closed"], description: "Whether work on it goes on" },
  due: text("The due date, as YYYY-MM-DD"),
};
const id = { type: "integer", description: "The record's number" };
const paging = { page: { type: "integer", description: "From 1. A page has 100 records" } };
const RECORD = { type: "object", properties: { id, ...FIELDS } };
const PAGE = {
  type: "object",
  properties: { items: { type: "array", items: RECORD }, more: { type: "boolean" } },
};

/** @type {Record<string, [description: string, input: object, output?: typeof RECORD | typeof PAGE]>} */
const OPERATIONS = {
  list: [
    "List the #s, newest first, a page at a time.",
    { state: FIELDS.state, owner: FIELDS.owner, ...paging },
    PAGE,
  ],
  search: [
    "Find #s by the words in their title or text.",
    { query: text("The words"), ...paging },
    PAGE,
  ],
  get: ["Get one # by its number, with all of its fields.", { id }, RECORD],
  create: ["Create a # and return it. Its owner is notified.", FIELDS, RECORD],
  update: ["Change fields of a #. Those that are left out stay.", { id, ...FIELDS }, RECORD],
  delete: [
    "Delete a # for good. To keep it, close it instead.",
    { id, reason: text("For the audit log") },
  ],
  comment_on: ["Add a comment to a #. Its watchers are notified.", { id, body: FIELDS.body }],
  assign: ["Give a # to another owner.", { id, owner: FIELDS.owner }],
  label: ["Add labels to a #.", { id, labels: { type: "array", items: text("A label's name") } }],
  export: [
    "Export the #s as a file, and return its address.",
    { format: { enum: ["csv", "json"] }, state: FIELDS.state },
  ],
};

const tools = KINDS.split(" ").flatMap((kind) =>
  Object.entries(OPERATIONS).map(([verb, [description, properties, outputSchema]]) => ({
    name: `${verb}_${kind}`,
    description: description.replace("#", kind),
    inputSchema: { type: "object", properties, required: "id" in properties ? ["id"] : [] },
    ...(outputSchema && { outputSchema }),
  })),
);
const records = Array.from({ length: 300 }, (_, at) => ({
  id: at + 1,
  title: `The total of order ${4000 + at} is wrong`,
  body: "The total in src/total.js leaves out the last item of the list.",
  owner: `user${at % 7}`,
  state: "open",
  due: at % 25 === 0 ? "2026-01-15" : "2026-09-30",
}));

/** @type {(name: string, input: any) => object} */
function answer(name, { id, page = 1 }) {
  if (name.startsWith("list_"))
    return { items: records.slice(100 * page - 100, 100 * page), more: page < 3 };
  return (name.startsWith("get_") && records[id - 1]) || { ok: true };
}

serveStdio(() => {
  const server = new Server({ name: "service", version: "0" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({ tools: Object(tools) }));
  server.setRequestHandler("tools/call", ({ params }) => {
    const structuredContent = Object(answer(params.name, params.arguments));
    return {
      content: [{ type: "text", text: JSON.stringify(structuredContent) }],
      structuredContent,
    };
  });
  return server;
});
