import type { JsonSchema } from "./json-schema.js";

type ScalarType = "string" | "integer" | "number" | "boolean";

/** The type of a property, or of an array's items. */
export type Shape = { readonly description?: string } & (
  | {
      readonly type: "string";
      readonly enum?: readonly string[];
      /** With `application/json`, a model that sends an object has it turned into its JSON text. */
      readonly contentMediaType?: string;
    }
  | {
      readonly type: "integer" | "number";
      readonly enum?: readonly number[];
      readonly minimum?: number;
      readonly maximum?: number;
    }
  | { readonly type: "boolean" }
  | { readonly type: "array"; readonly items: ScalarType | Shape }
  | { readonly type: "object"; readonly properties: readonly Prop[] }
);

export type Prop = Shape & { readonly name: string; readonly required?: boolean };

/** A JSON Schema that carries, for the compiler only, the type of what it accepts. */
export type TypedSchema<T> = JsonSchema & { readonly "~input"?: T };

/** The input that a schema from `schema()` accepts. */
export type InferInput<S> = S extends TypedSchema<infer T> ? T : never;

type Scalars = { string: string; integer: number; number: number; boolean: boolean };

type ValueOf<S> = S extends ScalarType
  ? Scalars[S]
  : S extends { enum: readonly (infer Member)[] }
    ? Member
    : S extends { items: infer Item }
      ? ValueOf<Item>[]
      : S extends { properties: infer Props extends readonly Prop[] }
        ? ObjectOf<Props[number]>
        : S extends { type: infer Type extends ScalarType }
          ? Scalars[Type]
          : never;

type ObjectOf<P extends Prop> = Flatten<
  { [Q in P as Q extends { required: true } ? Q["name"] : never]: ValueOf<Q> } & {
    [Q in P as Q extends { required: true } ? never : Q["name"]]?: ValueOf<Q>;
  }
>;

type Flatten<T> = { [K in keyof T]: T[K] } & {};

/** The JSON Schema of an object with these properties and no others. Throws for a bad property. */
export function schema<const Props extends readonly Prop[]>(
  ...props: Props
): TypedSchema<ObjectOf<Props[number]>> {
  return objectSchema(props);
}

function objectSchema(props: readonly Prop[]): JsonSchema {
  const properties = new Map<string, JsonSchema>();
  for (const { name, required: _, ...shape } of props) {
    if (typeof name !== "string" || name === "") throw new TypeError("A property needs a name.");
    if (properties.has(name)) throw new TypeError(`The property "${name}" is given twice.`);
    properties.set(name, shapeSchema(shape, name));
  }
  const required = props.filter((prop) => prop.required).map((prop) => prop.name);
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}

function shapeSchema(shape: Shape, name: string): JsonSchema {
  switch (shape.type) {
    case "string":
    case "integer":
    case "number":
    case "boolean":
      return { ...shape };
    case "array": {
      if (!shape.items) throw new TypeError(`The array "${name}" needs items.`);
      const items = typeof shape.items === "string" ? { type: shape.items } : shape.items;
      return { ...shape, items: shapeSchema(items, name) };
    }
    case "object": {
      const { properties, ...rest } = shape;
      if (!properties) throw new TypeError(`The object "${name}" needs properties.`);
      return { ...rest, ...objectSchema(properties) };
    }
    default:
      throw new TypeError(
        `The type of "${name}" must be string, integer, number, boolean, array or object.`,
      );
  }
}
