import type { ShapedArray } from "@kie/document";
import type { LabelledRows } from "./word-labels.ts";

/**
 * Lists the words of the spans that are alternatives to each other.
 *
 * @returns `[words, 4]`: the group (one field on one page), the span's first row of scores, the word's row, and its tag
 */
export function alternativeTargets(pages: readonly LabelledRows[]): ShapedArray {
  const rows: number[][] = [];
  let [offset, group] = [0, 0];
  for (const { labels, alternatives } of pages) {
    for (const spans of alternatives.values()) {
      for (const { rows: own, tags } of spans) {
        for (const [index, tag] of tags.entries()) rows.push([group, offset + own[0], offset + own[index], tag]);
      }
      group++;
    }
    offset += labels.length;
  }
  return { data: new Int32Array(rows.flat()), shape: [rows.length, 4] };
}

/**
 * A total's value may also stand as the subtotal, the payment or an item's price, and its label doesn't say which is
 * meant. So the model must tag the place that it already believes in most, and is free on the others. Over many
 * documents, only the true place keeps winning.
 *
 * @param allowed `[words, tags]`, with every alternative free
 * @param emissions `[words, tags]`
 * @returns `allowed`, with one span of each group bound to its tags, unless earlier groups took all its places
 */
export function bindLikeliest(
  allowed: ShapedArray,
  alternatives: ShapedArray,
  emissions: ArrayLike<number>,
): ShapedArray {
  const tags = allowed.shape[1];
  const spans = new Map<string, { group: number; margin: number; words: [number, number][] }>();
  for (let row = 0; row < alternatives.data.length; row += 4) {
    const [group, start, word, tag] = alternatives.data.subarray(row, row + 4);
    const span = spans.get(`${group} ${start}`) ?? { group, margin: 0, words: [] };
    span.margin += emissions[word * tags + tag] - emissions[word * tags];
    span.words.push([word, tag]);
    spans.set(`${group} ${start}`, span);
  }
  const data = allowed.data.slice();
  const [boundGroups, boundWords] = [new Set<number>(), new Set<number>()];
  for (const { group, words } of [...spans.values()].sort((a, b) => a.group - b.group || b.margin - a.margin)) {
    if (boundGroups.has(group) || words.some(([word]) => boundWords.has(word))) continue;
    boundGroups.add(group);
    for (const [word, tag] of words) {
      data.fill(0, word * tags, (word + 1) * tags);
      data[word * tags + tag] = 1;
      boundWords.add(word);
    }
  }
  return { ...allowed, data };
}
