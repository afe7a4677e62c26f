import { digitLike, type FieldType, type Schema, valueKey } from "@kie/document";
import type { Findings } from "./choice.ts";
import { MIN_PROBABILITY } from "./choose-values.ts";
import type { Decoded, Finding } from "./decoded.ts";
import type { Pool } from "./pool-mentions.ts";

const LIKELY = 0.5;
const CONFIDENT = 0.8;

/** What two readings of one value share, although OCR took a digit for a letter or lost a sign. */
const looseKey = (type: FieldType, value: string) =>
  valueKey(type, value)
    .replace(/[^\p{L}\d]/gu, "")
    .replace(/./g, (character) => digitLike(character) ?? character);

/** The best value of the first page that is sure of one, and of a page that is sure of another and lacks that one. */
function valuesOnTwoPages(type: FieldType, pools: Pool[]): [string, number][] | undefined {
  const places = pools
    .flatMap(({ mention: { value }, places }) =>
      value === null ? [] : places.map((place) => ({ ...place, value, key: looseKey(type, value) })),
    )
    .sort((a, b) => a.page - b.page || b.probability - a.probability);
  const [first, ...sure] = places.filter(({ probability }) => probability >= CONFIDENT);
  const alike = places.filter(({ key, probability }) => key === first?.key && probability >= LIKELY);
  const pages = new Set(alike.map(({ page }) => page));
  const second = sure.find(({ page }) => !pages.has(page));
  return second && [first, second].map(({ value, page }) => [value, page + 1]);
}

/** Whether the file holds exactly one document, of a kind that the schema takes, with valid checksums. */
export function checkDocument({ fields, groups }: Decoded, found: Map<string, Findings>, schema: Schema): Finding[] {
  const findings: Finding[] = [];
  const hold = (code: string, message: string) => findings.push({ code, message, holds: true });
  const all = [fields, ...[...groups.values()].flat()].flatMap((choices) => [...choices]);
  const isLikely = (name: string) => fields.get(name)?.confirmed || (fields.get(name)?.probability ?? 0) >= LIKELY;

  const invalid = all.find(([, { checksum }]) => checksum === false);
  if (invalid) hold("invalid-iban", `${invalid[0]} (${invalid[1].mention.value}) is not a valid IBAN.`);

  const { name: kind = "document", identifiedBy = [] } = schema.document ?? {};
  const refused = [...fields].find(
    ([name, { mention, probability }]) =>
      probability >= MIN_PROBABILITY && schema.fields[name].refuse?.includes(mention.value ?? ""),
  );
  if (refused) {
    hold("wrong-document", `This seems to be no ${kind} to act on: its ${refused[0]} is ${refused[1].mention.value}.`);
  } else if (identifiedBy.length > 0 && !identifiedBy.some(isLikely)) {
    hold("wrong-document", `This seems to be no ${kind}: it has no ${identifiedBy.join(" or ")}.`);
  }

  for (const name of identifiedBy) {
    const two = valuesOnTwoPages(schema.fields[name].type, found.get(name)?.pools ?? []);
    if (!two) continue;
    const places = two.map(([value, page]) => `${value} on page ${page}`).join(" and ");
    hold("several-documents", `This seems to be more than one ${kind}: ${name} is ${places}. Split the file.`);
    // Each value may be any one's.
    for (const [, choice] of all) choice.barred = true;
    break;
  }
  return findings;
}
