import { bioConstraints, type Constraints } from "@kie/crf/decode";

/**
 * `io` has a tag for each field, and `bio` two. `separate` gives each field a BIO chain of its own, so that one word
 * can state several fields.
 */
export const TAG_SCHEMES = ["io", "bio", "separate"] as const;

/** How words are tagged. A network scores `[words, chains × count]`: a row of `count` for each word in each chain. */
export interface TagSet {
  /** Each chain's fields. */
  chains: readonly (readonly string[])[];
  /** The tags of one chain. Tag 0 is "other". */
  count: number;
  scheme: "io" | "bio";
  constraints?: Constraints;
  /** A name for each of a word's scores, which stays the same when fields are added. */
  names: string[];
  /** The tags of the first word and of the further words of a chain's field. */
  of(field: number): [number, number];
}

export function tagSet(scheme: (typeof TAG_SCHEMES)[number], fields: readonly string[]): TagSet {
  const chains = scheme === "separate" ? fields.map((field) => [field]) : [fields];
  const { length } = chains[0];
  const prefixes = scheme === "io" ? ["I"] : ["B", "I"];
  const names = chains.flatMap((own) => [
    scheme === "separate" ? `O-${own[0]}` : "O",
    ...own.flatMap((field) => prefixes.map((prefix) => `${prefix}-${field}`)),
  ]);
  const shared = { chains, names, count: 1 + prefixes.length * length };
  return scheme === "io"
    ? { ...shared, scheme, of: (field) => [1 + field, 1 + field] }
    : { ...shared, scheme: "bio", constraints: bioConstraints(length), of: (field) => [1 + 2 * field, 2 + 2 * field] };
}
