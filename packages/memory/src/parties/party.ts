import { memoized } from "@kie/document";
import { KEYS, type Trait } from "../keys.ts";

/** A supplier or, with `isSelf`, the user's own company. It may have several names, tax IDs and accounts. */
export interface Party extends Record<Trait, string[]> {
  id?: string;
  currency?: string;
  isSelf?: boolean;
}

/** Finds the items that have a name, tax ID or account, however it is spelt. */
export type Directory<Item> = (trait: Trait, text: string) => readonly Item[];

/** Each trait is indexed when it is first asked for. */
export function createDirectory<Item>(
  items: readonly Item[],
  valuesOf: (item: Item, trait: Trait) => string[],
): Directory<Item> {
  const indexOf = memoized((trait: Trait) => {
    const keyOf = memoized(KEYS[trait]);
    const index = new Map<string, Item[]>();
    for (const item of items) {
      for (const key of new Set(valuesOf(item, trait).map(keyOf))) {
        if (key && !index.get(key)?.push(item)) index.set(key, [item]);
      }
    }
    return index;
  });
  return (trait, text) => indexOf(trait).get(KEYS[trait](text)) ?? [];
}
