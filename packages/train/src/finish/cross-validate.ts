import type { TaggedDocument } from "@kie/document";
import { type FitOptions, fit } from "../fit/fit.ts";
import { Learner } from "../fit/learner.ts";
import type { Plan } from "../plan/plan.ts";
import { type LabelledDocument, predictAll, type Sample } from "../validation.ts";

/** With more, the tenth that is held out is enough to calibrate on, and costs the model little. */
export const FEW_DOCUMENTS = 100;
/** Together, the folds' trainings take one less than this times as long as the model's own. */
export const FOLDS = 3;

export interface FoldOptions extends Pick<FitOptions, "schema" | "seed" | "signal" | "onProgress"> {
  plan: Plan;
  documents: readonly LabelledDocument[];
  /** The pages that were learnt of each. */
  pages: readonly TaggedDocument[][];
  log?: (line: string) => void;
}

/**
 * What a model finds in each document if it has learnt only from others. Each fold's model makes as many passes as the
 * finished one, since fewer would leave it less sure of itself, and the finished one would then be trusted too much.
 */
export async function crossValidate({ model, steps }: Learner, options: FoldOptions): Promise<Sample[]> {
  const { plan, documents, pages, schema, seed, signal, onProgress, log } = options;
  const recipe = { ...plan.recipe, epochs: steps / Math.ceil(pages.flat().length / plan.recipe.batchSize) };
  const samples: Sample[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    log?.(`Cross-validating, to calibrate confidence: ${fold + 1} of ${FOLDS}.`);
    const isHeld = (index: number): boolean => index % FOLDS === fold;
    const learner = new Learner(model, recipe, { seed, values: await plan.start.pretrained(model) });
    try {
      const others = pages.filter((_, index) => !isHeld(index)).flat();
      await fit(learner, { pages: others, schema, recipe, seed, signal, onProgress, startedAt: performance.now() });
      const held = documents.filter((_, index) => isHeld(index));
      samples.push(...(await predictAll(held, model, (inputs) => learner.predict(inputs))));
    } finally {
      learner.dispose();
    }
  }
  return samples;
}
