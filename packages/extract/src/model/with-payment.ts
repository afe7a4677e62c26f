import type { Schema } from "@kie/document";
import { isAlike, shippedKin } from "./shipped-kin.ts";

/**
 * A stored schema with a shipped type's fields but no `payment` gains that type's, with its derived status, so that a
 * model that was fine-tuned from it pays as safely. What the model tags stays the same.
 */
export function withPayment(schema: Schema): Schema {
  const kin = shippedKin(schema)?.schema;
  if (schema.payment || !kin?.payment) return schema;
  const { status = "" } = kin.payment;
  const isOwn = (name: string) => Object.hasOwn(schema.fields, name) && isAlike(schema.fields[name], kin.fields[name]);
  const named = Object.entries(kin.payment).filter(([, name]) => name !== status && isOwn(name));
  const roles = { ...Object.fromEntries(named), total: kin.payment.total };
  if (!kin.fields[status] || Object.hasOwn(schema.fields, status)) return { ...schema, payment: roles };
  return { ...schema, fields: { ...schema.fields, [status]: kin.fields[status] }, payment: { ...roles, status } };
}
