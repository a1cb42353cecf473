import assert from "node:assert/strict";

function cut(actual, model) {
  if (Object(actual) !== actual || Object(model) !== model) return actual;
  if (Array.isArray(actual)) return actual.map((item, at) => cut(item, model[at]));
  return Object.fromEntries(Object.keys(model).map((key) => [key, cut(actual[key], model[key])]));
}

/** Deep equality, except that objects may have more members. */
export const like = (actual, expected) => assert.deepEqual(cut(actual, expected), expected);

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}
