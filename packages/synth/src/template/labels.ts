import type { Labels } from "@kie/datasets";
import { compactIban, type Field, type Schema, typeOf } from "@kie/document";
import { DAY, isoDate } from "../calendar.ts";
import type { Scope } from "./scope.ts";
import type { Truth } from "./truth.ts";

/** The values of an invoice that aren't printed, but follow from those that are. */
function derived({ fields, groups }: Truth, scope: Scope): Record<string, string | false> {
  const own = (name: string): string => scope.number(name).toFixed(scope.numbers.decimals);
  const hasTax = fields.has("taxAmt") || groups.taxes?.some((record) => "amount" in record) === true;
  const hasTotal = Number(fields.get("totAmt")) === scope.number("totAmt");
  const days = /\d+/.exec(fields.get("paymentDays") ?? "");
  const issued = Date.parse(fields.get("docDate") ?? "");
  return {
    taxAmt: hasTax && own("taxAmt"),
    netAmt: hasTotal && hasTax && own("netAmt"),
    dueAmt: hasTotal && fields.has("paidAmt") && own("dueAmt"),
    dueDate: days !== null && issued > 0 && isoDate(issued + Number(days[0].slice(0, 3)) * DAY),
  };
}

/** A value for each of the schema's fields. `respell` is what the printer did to the letters. */
export function labelsOf(
  truth: Truth,
  scope: Scope,
  schema: Schema,
  respell: (text: string) => string,
): { fields: Labels; groups: Record<string, Labels[]> } {
  const follows = scope.template.genre === "invoices" ? derived(truth, scope) : {};
  const spelt = (field: Field, value: string | false | undefined): string | null => {
    if (!value) return null;
    const { isValid, isTaxId, isNumber, isDay, isUnit, hasChoices } = typeOf(field);
    if (isValid) return compactIban(value);
    if (isTaxId) return respell(value).replaceAll(" ", "");
    return isNumber || isDay || isUnit || hasChoices ? value : respell(value);
  };
  const typed = (fields: Schema["fields"], valueAt: (name: string) => string | false | undefined): Labels =>
    Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, spelt(field, valueAt(name))]));
  const groups = Object.entries(schema.groups ?? {}).map(([name, group]) => [
    name,
    (truth.groups[name] ?? []).map((record) => typed(group.fields, (member) => record[member])),
  ]);
  // The status is left unlabelled, since the line that tells it may have been dropped.
  const { paymentStatus, ...tagged } = schema.fields;
  return {
    fields: typed(tagged, (name) => truth.fields.get(name) ?? follows[name]),
    groups: Object.fromEntries(groups),
  };
}
