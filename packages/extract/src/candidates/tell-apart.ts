import { type Schema, valueKey } from "@kie/document";
import type { Findings } from "../decoding/choice.ts";
import type { Pool } from "./pool-mentions.ts";

/** Weakens the value that the model takes more surely for the field that it `differsFrom`, and any part of it. */
export function tellApart(found: Map<string, Findings>, { fields }: Schema): Map<string, Findings> {
  return new Map(
    Array.from(found, ([name, findings]) => {
      const { type, differsFrom = "" } = fields[name];
      const keyOf = ({ mention }: Pool) => valueKey(type, mention.value ?? mention.text);
      const [other] = found.get(differsFrom)?.pools ?? [];
      const same = other && findings.pools.find((pool) => keyOf(pool) === keyOf(other));
      if (!same || same.probability >= other.probability) return [name, findings];
      const pools = findings.pools.map((pool) =>
        pool.mention.words.some((word) => same.mention.words.includes(word))
          ? { ...pool, probability: pool.probability * (1 - other.probability) }
          : pool,
      );
      return [name, { ...findings, pools: pools.sort((a, b) => b.probability - a.probability) }];
    }),
  );
}
