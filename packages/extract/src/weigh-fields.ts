import { type Candidate, type Document, fallbackSpan, type Schema, type Settler } from "@kie/document";
import { type Findings, gatherFindings } from "./choice.ts";
import { readMention } from "./mention.ts";

/** Reads and pools the candidates of each single field. */
export function weighFields(
  document: Document,
  candidates: readonly Candidate[],
  { fields }: Schema,
  settle: Settler,
): Map<string, Findings> {
  return new Map(
    Object.entries(fields).map(([name, field]) => {
      const read = (candidate: Candidate) => ({
        probability: candidate.probability,
        mention: readMention(document, field, candidate, settle),
      });
      // Where a word has one tag, the sign in `$9.00` is tagged as the amount.
      const glued =
        field.type === "currency" ? candidates.filter((other) => fields[other.field]?.type === "amount") : [];
      const findings = gatherFindings(field, [
        ...candidates.filter((candidate) => candidate.field === name).map(read),
        ...glued.map(read).filter(({ mention }) => mention),
      ]);
      const span = findings.pools.length === 0 ? fallbackSpan(document, name, field) : undefined;
      const mention = span && read({ ...span, probability: 0 }).mention;
      const pools = mention && [{ probability: 0, mention, places: [] }];
      return [name, pools ? { ...findings, pools, fallback: true } : findings];
    }),
  );
}
