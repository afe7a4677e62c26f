import { type Schema, typeOf, type ValueType } from "@kie/document";
import type { Trait } from "./keys.ts";

/** The fields that say who issued a document, and in what currency. */
export type Roles = Record<Trait | "currency", string[]>;

/** A type with no `payment` has no issuer: its first text may be anything. */
export function rolesOf({ fields, payment }: Schema): Roles {
  const shown = Object.keys(fields).filter((name) => !fields[name].hidden);
  const first = (kind: keyof ValueType) => shown.find((name) => typeOf(fields[name])[kind]);
  const some = (...names: (string | undefined)[]): string[] => names.flatMap((name) => name ?? []);
  return {
    name: some(payment && (payment.payee ?? first("isName") ?? first("isProse"))),
    taxId: some(payment?.taxId),
    account: some(payment?.account, payment?.localAccount),
    currency: some(first("isUnit")),
  };
}
