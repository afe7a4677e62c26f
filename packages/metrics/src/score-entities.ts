import { type EntityScores, type Pair, scorePairs } from "./score-pairs.ts";

/** Words `start` up to but not including `end` that state a field. */
export interface Entity {
  field: string;
  start: number;
  end: number;
  page?: number;
}

type EntityItem = { truth: readonly Entity[]; predicted: readonly Entity[] };

function distinctPairs(entities: readonly Entity[]): Pair[] {
  const pairs = entities.map(({ field, page = 0, start, end }): Pair => [field, `${page} ${start} ${end}`]);
  return [...new Map(pairs.map((pair) => [JSON.stringify(pair), pair])).values()];
}

/** Entity-level scores as in CoNLL: a prediction is right only if its field and both its ends are. */
export function scoreEntities(items: readonly EntityItem[]): EntityScores {
  return scorePairs(
    items.map(({ truth, predicted }) => ({ truth: distinctPairs(truth), predicted: distinctPairs(predicted) })),
  );
}
