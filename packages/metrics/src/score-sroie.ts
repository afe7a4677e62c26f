import type { F1Score } from "./f1.ts";
import { scoreFields } from "./score-fields.ts";

type Receipts = ReadonlyMap<string, Record<string, string | null>>;

/**
 * The official score of SROIE's task 3: exact string match, pooled over all fields and receipts. Unlike `scoreFields`,
 * it counts a prediction for a field that the truth leaves out as wrong.
 *
 * @param truth Each receipt's values, by its id
 * @param submission The same; a receipt that is left out predicts nothing
 */
export function scoreSroie(truth: Receipts, submission: Receipts): F1Score {
  const items = [...truth].map(([id, values]) => {
    const predicted = submission.get(id) ?? {};
    const absent = Object.fromEntries(Object.keys(predicted).map((field) => [field, null]));
    return { truth: { ...absent, ...values }, predicted };
  });
  return scoreFields(items).strict;
}
