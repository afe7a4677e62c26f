import type { TaggedDocument } from "@kie/document";

/**
 * A field with no example has nothing to be learnt from. Left unlabelled it would be invented at random, so the model
 * learns never to give it.
 *
 * @returns those fields, and the pages with them taken as absent
 */
export function silenceUnseen(
  pages: TaggedDocument[],
  fields: readonly string[],
): { unseen: string[]; pages: TaggedDocument[] } {
  const seen = new Set(pages.flatMap(({ spans }) => spans.map(({ field }) => field)));
  const unseen = fields.filter((field) => !seen.has(field));
  return {
    unseen,
    pages: pages.map((page) => ({ ...page, unlabelled: page.unlabelled.filter((field) => !unseen.includes(field)) })),
  };
}
