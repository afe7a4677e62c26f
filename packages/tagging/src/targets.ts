import type { NamedArrays, ShapedArray } from "@kie/document";
import { alternativeTargets } from "./alternatives.ts";
import type { TagSet } from "./tags.ts";
import type { LabelledPage, LabelledRows } from "./word-labels.ts";

/** `[rows, classes]`: 1 where a class may be the true one. */
export function allowedClasses(rows: readonly number[][], classes: number): ShapedArray {
  const data = new Float32Array(rows.length * classes);
  for (const [row, allowed] of rows.entries()) for (const kind of allowed) data[row * classes + kind] = 1;
  return { data, shape: [rows.length, classes] };
}

/** What `allowedTags` reads. */
export function tagTargets(pages: readonly LabelledRows[], { count }: TagSet): NamedArrays {
  const rows = pages.flatMap(({ labels }) => labels.map(({ tags }) => tags));
  return { tags: allowedClasses(rows, count), alternatives: alternativeTargets(pages) };
}

/** What `crfLoss` reads: the rows of one sequence for each chain of each page. */
export function sequenceTargets(pages: readonly LabelledPage[], { chains }: TagSet): NamedArrays {
  const lengths = Int32Array.from(pages.flatMap(({ page }) => chains.map(() => page.words.length)));
  const steps = Math.max(...lengths);
  const rows = new Int32Array(lengths.length * steps);
  let row = 0;
  pages.forEach(({ page }, number) => {
    for (let step = 0; step < page.words.length; step++) {
      for (const chain of chains.keys()) rows[(number * chains.length + chain) * steps + step] = row++;
    }
  });
  return {
    sequences: { data: rows, shape: [lengths.length, steps] },
    lengths: { data: lengths, shape: [lengths.length] },
  };
}
