import { type F1Score, f1Score, macroScore } from "./f1.ts";

/** Words `start` up to but not including `end` that state a field. */
export interface Entity {
  field: string;
  start: number;
  end: number;
  page?: number;
}

export interface EntityScores {
  /** Pooled over all entities. */
  micro: F1Score;
  /** The plain mean over the fields that occur in the truth or the predictions. */
  macro: F1Score;
  fields: Record<string, F1Score>;
}

type EntityItem = { truth: readonly Entity[]; predicted: readonly Entity[] };

/** Entity-level scores as in CoNLL: a prediction is right only if its field and both its ends are. */
export function scoreEntities(items: readonly EntityItem[]): EntityScores {
  const score = (keep: (entity: Entity) => boolean): F1Score => {
    const keys = (side: keyof EntityItem): Set<string> =>
      new Set(
        items.flatMap((item, i) =>
          item[side].filter(keep).map(({ field, page = 0, start, end }) => `${i} ${page} ${start} ${end} ${field}`),
        ),
      );
    const [truth, predicted] = [keys("truth"), keys("predicted")];
    return f1Score([...predicted].filter((key) => truth.has(key)).length, predicted.size, truth.size);
  };
  const names = new Set(items.flatMap(({ truth, predicted }) => [...truth, ...predicted].map(({ field }) => field)));
  const fields = Object.fromEntries([...names].map((name) => [name, score(({ field }) => field === name)]));
  return { micro: score(() => true), macro: macroScore(Object.values(fields)), fields };
}
