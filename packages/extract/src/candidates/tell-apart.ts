import { type Schema, valueKey } from "@kie/document";
import type { Findings } from "../decoding/choice.ts";
import type { Pool } from "./pool-mentions.ts";

/** Weakens each value that the model takes more surely for the field that it `differsFrom`. */
export function tellApart(found: Map<string, Findings>, { fields }: Schema): Map<string, Findings> {
  return new Map(
    Array.from(found, ([name, findings]) => {
      const { type, differsFrom } = fields[name];
      if (differsFrom === undefined) return [name, findings];
      const keyOf = ({ mention }: Pool) => valueKey(type, mention.value ?? mention.text);
      const pools = findings.pools.map((pool) => {
        const other = found.get(differsFrom)?.pools.find((one) => keyOf(one) === keyOf(pool))?.probability ?? 0;
        return other > pool.probability ? { ...pool, probability: pool.probability * (1 - other) } : pool;
      });
      return [name, { ...findings, pools: pools.sort((a, b) => b.probability - a.probability) }];
    }),
  );
}
