import { type Document, isUnbroken, pageText } from "@kie/document";
import { compact, KEYS, similarity, TRAITS, type Trait } from "../keys.ts";
import type { Directory, Party } from "./party.ts";

/** What was taken for the issuer's name, tax ID and accounts. */
export type Claims = Record<Trait, { text: string; probability: number }[]>;

export interface PartyMatch {
  party: Party;
  /** What of the party's the document shows. */
  by: Trait[];
  /** Why a person should check it, as the end of a sentence. */
  doubt?: string;
}

/** Of a value that was taken for the issuer's, and of one that is merely printed. */
const WEIGHTS: Record<Trait, [claimed: number, printed: number]> = { taxId: [4, 2], name: [3, 1], account: [2, 1.5] };
const ENOUGH = 1.5;
const [FAINT, SURE] = [0.2, 0.8];
/** The most words that an IBAN or a name is printed in. */
const MAX_WORDS = 9;
/** A shorter number or name may stand on any page by chance. */
const MIN_LENGTH = { taxId: 7, account: 9, name: 5 };

/** Every run of words that could be a value of a trait: names fill their cells, and numbers may have a caption glued on. */
function* printedTexts({ pages }: Document): Generator<[Trait, string]> {
  for (const { words } of pages) {
    const compacts = words.map(({ text }) => compact(text.replace(/^\D*:/, "")));
    const joins = words.map((word, at) => at > 0 && isUnbroken([words[at - 1], word]));
    const isBreak = (at: number) =>
      !joins[at] || /[,:|·•]$|^[-–]$/.test(words[at - 1].text) || /^[-–|·•]$/.test(words[at].text);
    for (let start = 0; start < words.length; start++) {
      let number = "";
      for (let end = start + 1; end <= Math.min(words.length, start + MAX_WORDS); end++) {
        if (end > start + 1 && !joins[end - 1]) break;
        number += compacts[end - 1];
        if (isBreak(start) && isBreak(end)) yield ["name", pageText({ words: words.slice(start, end) })];
        if (!/^[a-z]{0,6}\d[a-z\d]{5,33}$/.test(number)) continue;
        yield ["taxId", number];
        yield ["account", number];
      }
    }
  }
}

/** One may be a misreading of the other, or a part of it. */
export function isLikeName(a: string, b: string): boolean {
  const [short, long] = [a, b].map(KEYS.name).sort((one, other) => one.length - other.length);
  return (short.length >= 3 && long.includes(short)) || similarity(short, long) >= 0.75;
}

function doubtOf(party: Party, by: Trait[], claims: Claims): string | undefined {
  const [name, taxId] = [claims.name, claims.taxId].map((some) => some.find(({ probability }) => probability >= SURE));
  const isOtherId = taxId && party.taxId.every((own) => similarity(KEYS.taxId(own), KEYS.taxId(taxId.text)) < 0.8);
  if (isOtherId && party.taxId.length > 0 && !by.includes("taxId")) return `its VAT ID is ${taxId.text}`;
  const isOtherName = name && !party.name.some((own) => isLikeName(own, name.text));
  const isIdClaimed = taxId && party.taxId.length > 0 && !isOtherId;
  return isOtherName && !isIdClaimed ? `it names ${JSON.stringify(name.text)}` : undefined;
}

/** The supplier that issued a document, by what was taken for its issuer and by what its pages print. */
export function matchParty(find: Directory<Party>, document: Document, claims: Claims): PartyMatch | undefined {
  const evidence = new Map<Party, Partial<Record<Trait, number>>>();
  function count(trait: Trait, text: string, weight: number): void {
    for (const party of find(trait, text).filter(({ isSelf }) => !isSelf)) {
      const own = evidence.get(party) ?? {};
      evidence.set(party, { ...own, [trait]: Math.max(own[trait] ?? 0, weight) });
    }
  }
  for (const [trait, text] of printedTexts(document)) {
    if (text.length >= MIN_LENGTH[trait]) count(trait, text, WEIGHTS[trait][1]);
  }
  for (const trait of TRAITS) {
    const likely = claims[trait].filter(({ probability }, rank) => probability >= (rank === 0 ? FAINT : SURE));
    for (const { text } of likely) count(trait, text, WEIGHTS[trait][0]);
  }
  const [best, second] = Array.from(evidence, ([party, own]) => ({
    party,
    by: TRAITS.filter((trait) => own[trait]),
    score: Object.values(own).reduce((sum, weight) => sum + weight),
  })).sort((a, b) => b.score - a.score);
  if (!best || best.score < ENOUGH) return undefined;
  const { party, by, score } = best;
  const rival = second && score - second.score < 1 && (second.party.id ?? JSON.stringify(second.party.name[0]));
  const doubt = rival ? `it fits ${rival} as well` : doubtOf(party, by, claims);
  return { party, by, ...(doubt && { doubt }) };
}
