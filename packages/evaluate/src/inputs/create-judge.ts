import type { Example } from "@kie/datasets";
import { allFields, type Schema, typeOf } from "@kie/document";
import { type Comparison, type Judge, judgeBy } from "../judge/comparisons.ts";
import { labelsOf } from "./labels-of.ts";

const DECIMAL = /^-?\d+(\.\d+)?$/;

/** Types whose spellings differ, however they are labelled. */
const BY_VALUE = ["hasChoices", "isValid", "isName", "isTaxId"] as const;

type Labelled = Pick<Example, "fields" | "groups" | "fromSpreadsheet">;

/**
 * Decides how to compare each field. Amounts and dates go by value if their labels are typed, and the other fields do if
 * all of the single ones do. A few ISO dates among printed ones are themselves as printed. Beside ISO dates, amounts that
 * are all plain decimals are typed too, as a result's `value` is.
 */
export function createJudge(schema: Schema, examples: readonly Labelled[], compare?: Comparison): Judge {
  const override = compare ?? (examples[0]?.fromSpreadsheet ? "value" : undefined);
  if (override) return judgeBy(schema, override);
  const fields = Object.entries(allFields(schema)).filter(([, { hidden }]) => !hidden);
  const all = examples.flatMap(labelsOf);
  const areTyped = (trait: "isDay" | "isNumber", test: (share: number, labels: unknown[]) => boolean) =>
    fields.flatMap(([name, field]): [string, boolean][] => {
      const labels = typeOf(field)[trait] ? all.filter((one) => one.field === name).map(({ label }) => label) : [];
      const share = labels.filter((label) => typeOf(field).isTyped?.(label)).length / labels.length;
      return labels.length > 0 ? [[name, test(share, labels)]] : [];
    });
  const dates = areTyped("isDay", (share) => share > 0.5);
  const datesAreTyped = dates.length > 0 && dates.every(([, isTyped]) => isTyped);
  const arePlain = (some: unknown[]): boolean => datesAreTyped && some.every((one) => DECIMAL.test(`${one}`));
  const amounts = areTyped("isNumber", (share, labels) => share > 0 || arePlain(labels));
  const typed = new Map([...dates, ...amounts]);
  const singles = [...typed].filter(([name]) => Object.hasOwn(schema.fields, name));
  const allTyped = typed.size > 0 && (singles.length > 0 ? singles : [...typed]).every(([, isTyped]) => isTyped);
  const comparisons = fields.map(([name, field]) => [
    name,
    BY_VALUE.some((trait) => typeOf(field)[trait]) || (typed.get(name) ?? allTyped) ? "value" : "exact",
  ]);
  return { schema, comparisons: Object.fromEntries(comparisons) };
}
