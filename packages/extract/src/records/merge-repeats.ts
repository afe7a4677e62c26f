import { type Field, valueKey } from "@kie/document";
import type { Choice, Choices } from "../choice.ts";

/** Records are compared with this many before them, which keeps a long list from taking quadratic time. */
const REACH = 50;

/** Makes one record of those that agree in every field that they share, as a tax does in the totals and in its table. */
export function mergeRepeats(records: Choices[], fields: Record<string, Field>): Choices[] {
  const key = (name: string, { mention }: Choice) => valueKey(fields[name].type, mention.value ?? mention.text);
  const kept: Choices[] = [];
  for (const record of records) {
    const twin = kept.slice(-REACH).find((other) => {
      const agreed = [...other].flatMap(([name, choice]) => {
        const own = record.get(name);
        return own ? [key(name, own) === key(name, choice)] : [];
      });
      return agreed.length > 0 && agreed.every(Boolean);
    });
    if (!twin) kept.push(record);
    for (const [name, choice] of twin ? record : []) {
      const [better, other] = [twin?.get(name) ?? choice, choice].sort((a, b) => b.probability - a.probability);
      twin?.set(name, better === other ? better : { ...better, places: [...better.places, ...other.places] });
    }
  }
  return kept;
}
