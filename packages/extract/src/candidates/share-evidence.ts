import { type Schema, valueKey } from "@kie/document";
import type { Findings } from "../decoding/choice.ts";
import type { Pool } from "./pool-mentions.ts";

/** How often an amount due is the total too, where nothing is seen to be taken off. */
const SAME = 0.95;
const LIKELY = 0.5;

const keyOf = ({ mention }: Pool): string => valueKey("amount", mention.value ?? mention.text);

/** Many bills print one sum, as "To pay". So an amount that `replaces` another speaks for that one's having its value. */
export function shareEvidence(
  found: Map<string, Findings>,
  { fields, arithmetic = [] }: Schema,
): Map<string, Findings> {
  const shared = new Map(found);
  for (const [name, { replaces = "" }] of Object.entries(fields)) {
    const [[due], total] = [found.get(name)?.pools ?? [], found.get(replaces)];
    if (!due || !total || !Number(due.mention.value)) continue;
    const deductions = arithmetic.flatMap(({ equals, subtract = [] }) => (equals === name ? subtract : []));
    const taken = deductions
      .flatMap((term) => found.get(term)?.pools ?? [])
      .filter(({ mention }) => Number(mention.value) !== 0);
    const support = SAME * due.probability * (1 - Math.max(0, ...taken.map(({ probability }) => probability)));
    const own = total.pools.find((pool) => keyOf(pool) === keyOf(due));
    const others = total.pools.filter((pool) => pool !== own);
    if (others.some(({ probability }) => probability >= Math.max(LIKELY, own?.probability ?? 0))) continue;
    const pool = { ...(own ?? { ...due, mention: { ...due.mention, field: replaces } }) };
    pool.probability = 1 - (1 - support) * (1 - (own?.probability ?? 0));
    shared.set(replaces, { ...total, pools: [pool, ...others].sort((a, b) => b.probability - a.probability) });
  }
  return shared;
}
