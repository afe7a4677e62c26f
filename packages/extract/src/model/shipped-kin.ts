import { type DocumentType, type Field, type Schema, typeOf } from "@kie/document";
import { SHIPPED } from "./shipped.ts";

/** A stored name may be a text, and a stored tax ID an identifier. */
export const isAlike = (own: Field, shipped: Field): boolean =>
  own.type === shipped.type ||
  (["isProse", "isSerial"] as const).some((kind) => typeOf(own)[kind] && typeOf(shipped)[kind]);

/** A shipped type gains fields in time, so one that was fine-tuned from it may lack this share of them. */
const MAX_LACKING = 1 / 3;

function isKinOf({ fields }: Schema, shipped: Schema): boolean {
  const all = Object.entries(shipped.fields);
  const lacking = all.filter(([name, field]) => !Object.hasOwn(fields, name) || !isAlike(fields[name], field));
  return lacking.length <= MAX_LACKING * all.length && !lacking.some(([, { required }]) => required);
}

/** The shipped type of which a schema has the required fields and most others, as one does that was fine-tuned from it. */
export const shippedKin = (schema: Schema): DocumentType | undefined =>
  SHIPPED.find((type: DocumentType) => isKinOf(schema, type.schema));
