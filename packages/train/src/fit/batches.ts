import type { Schema, TaggedDocument } from "@kie/document";
import type { Recipe } from "@kie/tagging/method";
import seedrandom from "seedrandom";
import { createSwapper } from "./swap-values.ts";

/** Pages are sorted by length within runs of this many batches. */
const BUCKET = 16;

/** One example for each page that has words, so that a long document takes no more memory than a short one. */
export function splitPages({ document, spans, unlabelled }: TaggedDocument): TaggedDocument[] {
  const pages = document.pages.map((page): TaggedDocument => ({ document: { pages: [page] }, spans: [], unlabelled }));
  // A page learns alone, so of an amount's alternative places those on its last page are taken, where totals stand.
  // The earlier ones may be right too, so their pages don't learn the field as absent.
  const lastPage = new Map(spans.toSorted((a, b) => a.page - b.page).map(({ field, page }) => [field, page]));
  for (const span of spans) {
    const page = pages[span.page];
    if (!span.alternative || span.page === lastPage.get(span.field)) page.spans.push({ ...span, page: 0 });
    else if (!page.unlabelled.includes(span.field)) page.unlabelled = [...page.unlabelled, span.field];
  }
  return pages.filter((page) => wordCount(page) > 0);
}

const wordCount = ({ document }: TaggedDocument): number => document.pages[0].words.length;

function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** One epoch's batches. They depend on nothing but the arguments, so a resumed run meets the same ones. */
export function epochBatches(
  pages: readonly TaggedDocument[],
  { batchSize, bucket }: Pick<Recipe, "batchSize" | "bucket">,
  seed: number,
  epoch: number,
): TaggedDocument[][] {
  const random = seedrandom(`order ${seed} ${epoch}.`);
  const shuffle = <T>(items: readonly T[]): T[] =>
    items
      .map((item) => ({ item, lot: random() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ item }) => item);
  const runs = chunks(shuffle(pages), BUCKET * batchSize);
  if (bucket) for (const run of runs) run.sort((a, b) => wordCount(a) - wordCount(b));
  return shuffle(runs.flatMap((run) => chunks(run, batchSize)));
}

/**
 * A run's batches by the step's number, counted through the epochs. It is quickest asked in order.
 *
 * @param schema the pages' fields, for a recipe that swaps their values
 */
export function batchesByStep(
  pages: readonly TaggedDocument[],
  recipe: Recipe,
  seed: number,
  schema?: Schema,
): (step: number) => TaggedDocument[] {
  const swap = recipe.swapsValues && schema ? createSwapper(pages, schema) : undefined;
  const perEpoch = Math.ceil(pages.length / recipe.batchSize);
  let known = { epoch: -1, batches: [] as TaggedDocument[][] };
  return (step) => {
    const epoch = Math.floor(step / perEpoch);
    if (epoch !== known.epoch) known = { epoch, batches: epochBatches(pages, recipe, seed, epoch) };
    const [batch, random] = [known.batches[step % perEpoch], seedrandom(`swap ${seed} ${step}.`)];
    return swap ? batch.map((page) => swap(page, random)) : batch;
  };
}
