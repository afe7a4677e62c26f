import { findAmount } from "./amount.ts";
import { findCurrencies, parseCurrency } from "./currency.ts";
import { findDates, isPartialDate, parseDate } from "./date.ts";
import type { Field, FieldType } from "./schema.ts";
import { withoutTime } from "./time-of-day.ts";

const only = (found: string[]) => (new Set(found).size === 1 ? found[0] : undefined);
const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

function findDate(text: string): string | undefined {
  const bare = tidy(withoutTime(text))
    .replace(/^\D*:/, "")
    .replace(/^[^\p{L}\d]+|(?<=[\p{L}\d])[^\p{L}\d]+$/gu, "");
  if (parseDate(bare).length > 0) return bare;
  return only(findDates(text)) ?? (isPartialDate(bare) ? bare : undefined);
}

const FINDERS: Partial<Record<FieldType, (text: string) => string | undefined>> = {
  amount: findAmount,
  date: findDate,
  currency: (text) => (parseCurrency(text).length > 0 && !/[:()[\]]/.test(text) ? text : only(findCurrencies(text))),
};

/**
 * A span's text as the field reports it: less the field's `remove` patterns, then only the match of its `pattern`, or
 * nothing if that doesn't match. With no pattern, an amount, date or currency sheds any label or time.
 */
export function cleanText(field: Field, text: string): string {
  const kept = tidy((field.remove ?? []).reduce((rest, source) => rest.replace(new RegExp(source, "gi"), ""), text));
  if (field.pattern !== undefined) return new RegExp(field.pattern, "i").exec(kept)?.[0].trim() ?? "";
  return FINDERS[field.type]?.(kept) ?? kept;
}
