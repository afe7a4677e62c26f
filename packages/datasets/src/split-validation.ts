import { createHash } from "node:crypto";

/**
 * Sets aside `share` of the examples, but at least one and never all. The choice depends on the seed and the ids, not
 * on the examples' order, which both parts keep.
 */
export function splitValidation<T extends { id: string }>(
  examples: readonly T[],
  { share = 0.1, seed = 0 }: { share?: number; seed?: number } = {},
): { train: T[]; validation: T[] } {
  if (!(share >= 0 && share < 1)) throw new RangeError(`share must be from 0 up to 1, not ${share}`);
  const count = share === 0 ? 0 : Math.min(examples.length - 1, Math.max(1, Math.round(examples.length * share)));
  const drawn = examples
    .map((example) => ({
      example,
      lot: createHash("sha256").update(`${seed} ${example.id}`).digest().readUIntBE(0, 6),
    }))
    .sort((a, b) => a.lot - b.lot);
  const held = new Set(drawn.slice(0, count).map(({ example }) => example));
  return {
    train: examples.filter((example) => !held.has(example)),
    validation: examples.filter((example) => held.has(example)),
  };
}
