// An operator's queries and bodies. A misspelt name is refused, since `dry_run` must not start a real undo.

import { parseJson } from "@yantra/text";
import { HttpError } from "../http-error.js";
import { parseBody } from "../parse-body.js";

/** One parameter, in the part of JSON Schema that the routes need. */
type Field = { readonly description: string } & (
  | { readonly type: "boolean" }
  | {
      readonly type: "string";
      readonly enum?: readonly string[];
      readonly format?: "date-time";
      readonly minLength?: 1;
    }
  | { readonly type: "integer"; readonly minimum: number; readonly maximum: number }
  | { readonly type: "array"; readonly items: { readonly type: "string" } }
);

export type Fields = Readonly<Record<string, Field>>;

type ValueOf<F extends Field> = F extends { readonly enum: readonly (infer Choice)[] }
  ? Choice
  : { boolean: boolean; string: string; integer: number; array: string[] }[F["type"]];

export type Values<F extends Fields> = { readonly [K in keyof F]?: ValueOf<F[K]> };

export function readQuery<F extends Fields>(fields: F, query: Record<string, string>): Values<F> {
  const given = Object.entries(query).filter(([, text]) => text !== "");
  const typed = given.map(([name, text]) => [
    name,
    fields[name]?.type !== "string" && /^(true|false|0|[1-9]\d*)$/.test(text)
      ? JSON.parse(text)
      : text,
  ]);
  return checked(fields, Object.fromEntries(typed), "query");
}

export function readJson<F extends Fields>(fields: F, body: string): Values<F> {
  const value = body.trim() === "" ? {} : parseBody(body, parseJson);
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new HttpError(400, "The body must be a JSON object.");
  return checked(fields, value, "body");
}

function checked<F extends Fields>(fields: F, values: object, place: string): Values<F> {
  for (const [name, value] of Object.entries(values)) {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (!field) {
      const known = Object.keys(fields).join(", ") || "nothing";
      throw new HttpError(
        400,
        `The ${place} has ${JSON.stringify(name)}, but takes only: ${known}.`,
      );
    }
    const expected = unmet(field, value);
    if (expected) throw new HttpError(400, `In the ${place}, ${name} must be ${expected}.`);
  }
  return values;
}

/** What the value should have been, if it is not. */
function unmet(field: Field, value: unknown): string | false {
  switch (field.type) {
    case "boolean":
      return typeof value !== "boolean" && "true or false";
    case "array":
      return (
        !(Array.isArray(value) && value.every((it) => typeof it === "string")) &&
        "a list of strings"
      );
    case "integer": {
      const { minimum, maximum } = field;
      const fits = Number.isInteger(value) && Number(value) >= minimum && Number(value) <= maximum;
      return !fits && `a whole number from ${minimum} to ${maximum}`;
    }
    default:
      if (field.enum)
        return !field.enum.includes(value as string) && `one of ${field.enum.join(", ")}`;
      if (typeof value !== "string") return "a string";
      if (field.format)
        return (
          !(/^\d{4}-/.test(value) && Date.parse(value)) && "a time such as 2026-12-24T18:00:00Z"
        );
      return value.length < (field.minLength ?? 0) && "a string that is not empty";
  }
}
