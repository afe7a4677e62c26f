import { type DocumentType, type Field, type Schema, typeOf } from "@kie/document";
import { SHIPPED } from "./shipped.ts";

/** A stored name may be a text, and a stored tax ID an identifier. */
const isAlike = (own: Field, shipped: Field): boolean =>
  own.type === shipped.type ||
  (["isProse", "isSerial"] as const).some((kind) => typeOf(own)[kind] && typeOf(shipped)[kind]);

/** A shipped type gains fields in time, so one that was fine-tuned from it may lack this share of them. */
const MAX_LACKING = 1 / 3;

/** Whether a schema has a shipped type's required fields and most of the others, as one does that was fine-tuned from it. */
function isKinOf({ fields }: Schema, shipped: Schema): boolean {
  const all = Object.entries(shipped.fields);
  const lacking = all.filter(([name, field]) => !Object.hasOwn(fields, name) || !isAlike(fields[name], field));
  return lacking.length <= MAX_LACKING * all.length && !lacking.some(([, { required }]) => required);
}

/**
 * A stored schema with a shipped type's fields but no `payment` gains that type's, with its derived status, so that a
 * model that was fine-tuned from it pays as safely. What the model tags stays the same.
 */
export function withPayment(schema: Schema): Schema {
  const kin = SHIPPED.find((type: DocumentType) => isKinOf(schema, type.schema))?.schema as Schema | undefined;
  if (schema.payment || !kin?.payment) return schema;
  const { status = "" } = kin.payment;
  const isOwn = (name: string) => Object.hasOwn(schema.fields, name) && isAlike(schema.fields[name], kin.fields[name]);
  const named = Object.entries(kin.payment).filter(([, name]) => name !== status && isOwn(name));
  const roles = { ...Object.fromEntries(named), total: kin.payment.total };
  if (!kin.fields[status] || Object.hasOwn(schema.fields, status)) return { ...schema, payment: roles };
  return { ...schema, fields: { ...schema.fields, [status]: kin.fields[status] }, payment: { ...roles, status } };
}
