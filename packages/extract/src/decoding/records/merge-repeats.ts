import { type Field, unionBox, valueKey } from "@kie/document";
import type { Choice, Choices } from "../choice.ts";

/** Records are compared with this many before them, which keeps a long list from taking quadratic time. */
const REACH = 50;
/** How many words may part two entries of one list. */
const MAX_GAP = 6;

/** Whether a record is the next entry of the same list, as two equal halves of a tax are. */
function follows(before: Choices, record: Choices): boolean {
  const [above, below] = [before, record].map((cells) => Array.from(cells.values(), ({ mention }) => mention));
  const gap = Math.min(...below.map(({ start }) => start)) - Math.max(...above.map(({ end }) => end));
  if ([...before.keys()].join() !== [...record.keys()].join() || above[0].page !== below[0].page) return false;
  // The words of a block beside the list may come between its entries.
  const [upper, lower] = [above, below].map((cells) =>
    unionBox(cells.flatMap(({ words }) => words.map(({ box }) => box))),
  );
  const isNextLine =
    lower[1] - upper[3] < Math.min(upper[3] - upper[1], lower[3] - lower[1]) &&
    lower[0] < upper[2] &&
    upper[0] < lower[2];
  return gap <= MAX_GAP || isNextLine;
}

/**
 * Makes one record of those that agree in every field that they share, as a tax does in the totals and in its table.
 * Entries of one list stay apart.
 */
export function mergeRepeats(records: Choices[], fields: Record<string, Field>): Choices[] {
  const key = (name: string, { mention }: Choice) => valueKey(fields[name].type, mention.value ?? mention.text);
  function agree(a: Choices, b: Choices): boolean {
    const agreed = [...a].flatMap(([name, choice]) => {
      const other = b.get(name);
      return other ? [key(name, other) === key(name, choice)] : [];
    });
    return agreed.length > 0 && agreed.every(Boolean);
  }

  const kept: Choices[] = [];
  const listed = new Set<Choices>();
  for (const [index, record] of records.entries()) {
    if (index > 0 && !follows(records[index - 1], record)) listed.clear();
    const twin = kept.slice(-REACH).find((other) => !listed.has(other) && agree(other, record));
    const merged = twin ?? new Map<string, Choice>();
    if (!twin) kept.push(merged);
    listed.add(merged);
    for (const [name, choice] of record) {
      const known = merged.get(name);
      const better = known && known.probability >= choice.probability ? known : choice;
      merged.set(name, { ...better, places: [...(known?.places ?? []), ...choice.places] });
    }
  }
  return kept;
}
