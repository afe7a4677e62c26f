import { type Labels, labelReadings } from "@kie/datasets";
import { amountReadings, cleanText, dateReadings, type Field, typeOf, valueKey } from "@kie/document";
import { compact } from "../keys.ts";
import { type Lesson, printsOf } from "../known/lesson.ts";

/** Each way to read a text, with the habit of a writer who means it so: an order of day and month, or a decimal mark. */
export function styledReadings(field: Pick<Field, "type">, text: string): { value: string; style?: string }[] {
  const { isDay, isNumber } = typeOf(field);
  if (isDay) return dateReadings(text, true).map(({ value, order }) => ({ value, style: order }));
  return isNumber ? amountReadings(text).map(({ value, decimal }) => ({ value, style: decimal })) : [];
}

/** The habits that a field's confirmed value shows. `05/05/2026` shows none, and nor does `5 May`. */
export function stylesOf(lesson: Lesson, name: string, field: Field, label: Labels[string]): string[] {
  const { isDay, isNumber } = typeOf(field);
  const meant = label === null || !(isDay || isNumber) ? [] : labelReadings(field.type, label);
  if (meant.length !== 1) return [];
  const keyOf = (value: string): string => valueKey(field.type, value).replace(/^-/, "");
  return printsOf(lesson, name).flatMap((printed) => {
    const text = cleanText(field, printed);
    if (isDay && /\p{L}{3}/u.test(text)) return [];
    const fitting = styledReadings(field, text).filter(({ value }) => keyOf(value) === keyOf(meant[0]));
    return fitting.length === 1 ? (fitting[0].style ?? []) : [];
  });
}

const patternOf = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\d/g, "\\d");

/** Patterns for what was left off a confirmed number or code, as the `FV` of `FV2026017`. */
export function affixesOf(lesson: Lesson, name: string, field: Field, label: Labels[string]): string[] {
  const value = String(label);
  const prints = label === null || !typeOf(field).isSerial ? [] : printsOf(lesson, name);
  if (prints.some((text) => compact(cleanText(field, text)) === compact(value))) return [];
  return prints.flatMap((text) => {
    const at = text.indexOf(value);
    const [before, after] = [text.slice(0, at), text.slice(at + value.length)];
    return at < 0 ? [] : [before && `^${patternOf(before)}`, after && `${patternOf(after)}$`].filter(Boolean);
  });
}
