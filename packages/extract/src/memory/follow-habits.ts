import { type Settler, typeOf } from "@kie/document";
import { styledReadings, stylesOf } from "@kie/memory";
import type { Recollection } from "./recollect.ts";

/** Reads `03/04/2026` and `1.234` as the issuer meant such values on its known documents. */
export function followHabits({ document, schema, matches, isSure }: Recollection, settle: Settler): Settler {
  return (type, text) => {
    const settled = settle(type, text);
    const readings = isSure && (settled.readings.length > 1 || settled.suspect) ? styledReadings({ type }, text) : [];
    if (readings.length === 0) return settled;
    const names = Object.keys(schema.fields).filter((name) => schema.fields[name].type === type);
    const styles = new Set(
      matches.flatMap(({ lesson, labels }) =>
        names.flatMap((name) => stylesOf(lesson, name, schema.fields[name], labels[name] ?? null)),
      ),
    );
    const [meant, other] = new Set(
      readings.filter(({ style }) => style && styles.has(style)).map(({ value }) => value),
    );
    // A page's own amounts show their decimal mark better than another page's do.
    if (meant === undefined || other !== undefined || (typeOf({ type }).isNumber && settled.value !== null))
      return settled;
    const hasChanged = (): boolean =>
      document.pages.some(({ words }) =>
        words.some((word) => {
          const own = styledReadings({ type }, word.text);
          const isTelling = own.length > 0 && /^\d\d?[./-]\d\d?[./-]\d/.test(word.text);
          return isTelling && !own.some(({ style }) => style && styles.has(style));
        }),
      );
    if (meant !== settled.value && settled.value !== null && hasChanged()) return { ...settled, suspect: true };
    return { value: meant, readings: [...new Set([meant, ...settled.readings])] };
  };
}
