import { type FieldType, typeOf } from "../values/field-types.ts";
import type { Payment, Rule, Schema } from "./schema.ts";
import { memberName, spanFields } from "./span-fields.ts";

const PAYMENT_TYPES: Record<keyof Payment, FieldType | FieldType[]> = {
  total: "amount",
  due: "amount",
  status: "choice",
  kind: "choice",
  account: "iban",
  localAccount: "identifier",
  taxId: ["taxId", "identifier"],
  reference: "identifier",
  payee: ["text", "name"],
  payer: ["text", "name"],
};

const SINGLE_ONLY = ["fallback", "refuse", "derive", "replaces", "cue", "local", "default", "differsFrom"] as const;

/** Where a schema's declarations don't fit each other. */
export function schemaFaults(schema: Schema): { path: (string | number)[]; message: string }[] {
  const faults: ReturnType<typeof schemaFaults> = [];
  const all = spanFields(schema);
  const groups = Object.entries(schema.groups ?? {});
  const groupOf = (name: string) =>
    groups.find(([group, { fields }]) => Object.keys(fields).some((field) => memberName(group, field) === name))?.[0];

  function expect(
    path: (string | number)[],
    name: string,
    type?: FieldType | FieldType[],
    among = schema.fields,
  ): void {
    const types = [type ?? []].flat();
    if (Object.hasOwn(among, name) && (type === undefined || types.includes(among[name].type))) return;
    faults.push({
      path,
      message: `"${name}" must be declared as a field${type ? ` of type ${types.join(" or ")}` : ""}`,
    });
  }

  function ruleFault({ equals, add, subtract, multiply, optional = [], derive, percent }: Rule): string | undefined {
    const [results, terms] = [[equals].flat(), [add, subtract, multiply].flatMap((names) => names ?? [])];
    const group = groupOf(results[0]);
    if (multiply ? add || subtract : !add) return "give either add, with any subtract, or multiply";
    if (percent && !multiply) return "percent needs multiply";
    if (optional.some((name) => !terms.includes(name))) return "optional may name only the rule's own terms";
    if (derive && (multiply || group || results.length > 1)) return "only a sum with one single result can derive it";
    const solved = [typeof derive === "boolean" ? [] : (derive ?? [])].flat().filter((name) => name !== results[0]);
    if (solved.some((name) => subtract || optional.length > 0 || groupOf(name) || !terms.includes(name))) {
      return "derive may name only a single field that is added, in a sum with no subtract or optional";
    }
    const within = group || multiply ? [...results, ...terms] : results;
    return within.some((name) => groupOf(name) !== group) ? "it mixes a record's fields with others" : undefined;
  }

  for (const [name, field] of Object.entries(schema.fields)) {
    const { type, derive, replaces, cue, differsFrom, refuse = [], choices = {} } = field;
    const path = ["fields", name];
    if (differsFrom !== undefined) expect([...path, "differsFrom"], differsFrom);
    if (field.local) expect([...path, "local"], name, "currency");
    if (field.default !== undefined && !Object.hasOwn(choices, field.default)) {
      faults.push({ path: [...path, "default"], message: `"${field.default}" is not one of the field's choices` });
    }
    if (derive) {
      for (const date of [name, derive.date]) expect([...path, "derive"], date, "date");
      expect([...path, "derive"], derive.days);
    }
    if (replaces !== undefined) for (const amount of [name, replaces]) expect([...path, "replaces"], amount, "amount");
    else if (cue !== undefined && refuse.length === 0)
      faults.push({ path: [...path, "cue"], message: "cue needs replaces or refuse" });
    for (const value of refuse.filter((value) => !typeOf({ type }).hasChoices || !Object.hasOwn(choices, value))) {
      faults.push({ path: [...path, "refuse"], message: `"${value}" is not one of the field's choices` });
    }
  }
  for (const [group, { fields }] of groups) {
    if (Object.hasOwn(schema.fields, group)) faults.push({ path: ["groups", group], message: "a field has this name" });
    for (const [name, field] of Object.entries(fields)) {
      for (const key of SINGLE_ONLY.filter((key) => field[key])) {
        faults.push({ path: ["groups", group, "fields", name, key], message: "only a single field can have this" });
      }
    }
  }
  for (const [index, rule] of (schema.arithmetic ?? []).entries()) {
    const path = ["arithmetic", index];
    const names = [rule.equals, rule.add, rule.subtract, rule.multiply].flatMap((some) => some ?? []);
    for (const name of names) expect(path, name, "amount", all);
    const message = ruleFault(rule);
    if (message) faults.push({ path, message });
  }
  for (const name of schema.document?.identifiedBy ?? []) expect(["document", "identifiedBy"], name);
  for (const [role, name] of Object.entries(schema.payment ?? {})) {
    if (name !== undefined) expect(["payment", role], name, PAYMENT_TYPES[role as keyof Payment]);
  }
  return faults;
}
