// Shorthand for the OpenAPI document.
export const text = { type: "string" } as const;
export const flag = { type: "boolean" } as const;
export const number = { type: "number" } as const;
export const ref = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
export const listOf = (items: object): object => ({ type: "array", items });
export const json = (schema: object): object => ({ "application/json": { schema } });
export const object = (properties: object, ...required: string[]): object => ({
  type: "object",
  properties,
  required,
});

export const REFUSED: object = {
  description: "The request was refused, and nothing ran.",
  content: json(ref("Failure")),
};
