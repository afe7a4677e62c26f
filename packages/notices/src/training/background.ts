import { readFileSync } from "node:fs";
import { memoized } from "@kie/document";
import { LABELS, type Label } from "../labels.ts";
import { tokensOf } from "../tokens.ts";
import { misread, pick, type Random } from "./examples.ts";
import type { Example } from "./train.ts";
import { tokensIn, type Wording } from "./wordings.ts";

/** A word is telling if a label is this many times as common among the wordings that have it. */
const TELLING = 3;
/** What ordinary lines often state, so that no background says that they don't. */
const COMMON: Label[] = ["none", "due", "subtotal"];
/** Most real documents here are till receipts. */
const OF_REAL: Label[] = [...COMMON, "tendered"];
/** Real documents often state these too, and hardly ever the rest. */
const OF_PAYING: Label[] = ["paid", "collected", "prepaid-method", "part-paid", "tendered"];
/** What a passage of a template may state, by the kind of line that holds it. */
const OF_TEMPLATES: Record<string, Label[]> = {
  due: [...COMMON, "payer-account", "earlier-bills"],
  paid: ["none", "subtotal", "payer-account", "paid", "prepaid-method", "tendered", "due"],
  collected: ["none", "subtotal", "payer-account", "collected", "due"],
  till: ["none", "subtotal", "paid", "prepaid-method", "tendered"],
};
/** A token of the templates is learnt if so many passages have it, which few names do. */
const MIN_PASSAGES = 3;

/**
 * Draws ordinary text, which nearly all passages are. It has no labels, so the more telling a passage is, the more it may state.
 *
 * @param file what `apps/bench/scripts/gather-background.js` printed
 * @param stamps the words that state something alone
 * @param notices the wordings that state something, as their tokens with spaces between
 * @returns also the tokens that are worth learning
 */
export function createBackground(
  file: string,
  wordings: Wording[],
  stamps: Set<string>,
  notices: Set<string>,
  random: Random,
): { draw(): Example; tokens: string[] } {
  const lines = readFileSync(file, "utf8").split("\n");
  const textsOf = (kind: string): string[] =>
    lines.flatMap((line) => (line.startsWith(`${kind} `) ? line.slice(kind.length + 1) : []));
  const [real, generated, names, words] = ["real", "generated", "name", "word"].map(textsOf);
  const uses = new Map<string, Label[]>();
  for (const wording of wordings) {
    for (const token of tokensIn(wording)) if (!uses.get(token)?.push(wording.label)) uses.set(token, [wording.label]);
  }
  const share = (some: Label[], label: Label): number => some.filter((own) => own === label).length / some.length;
  const all = wordings.map(({ label }) => label);
  const usual = LABELS.map((label) => share(all, label));
  const isTelling = memoized((token: string): boolean => {
    const own = uses.get(token) ?? [];
    if (stamps.has(token)) return true;
    return /\p{L}{4}/u.test(token) && LABELS.some((label, at) => at > 0 && share(own, label) >= TELLING * usual[at]);
  });
  const without = (texts: string[], least: number): string[] =>
    texts.filter(
      (text) =>
        !tokensOf(text).some(
          (token) => (stamps.has(token) || (uses.get(token)?.length ?? 0) >= least) && isTelling(token),
        ),
    );
  const [plainWords, tradeWords] = [without(words, 1), without([...uses.keys()], 2)];
  const [plainReal, plainGenerated] = [without(real, 6), without(generated, 6)];
  // A town may be called New Bank.
  const plainNames = names.filter((text) => !tokensOf(text).some((token) => stamps.has(token)));
  const isPlain = new Set(plainReal);
  const tellingReal = real.filter((text) => !isPlain.has(text) && tokensOf(text).length > 2);
  // Generated documents are often credit notes and drafts, whose titles are stamps.
  const tellingGenerated = generated.filter((text) => {
    const tokens = tokensOf(text);
    return tokens.length > 1 && tokens.some(isTelling) && !tokens.some((token) => stamps.has(token));
  });
  const templated = Object.entries(OF_TEMPLATES).flatMap(([kind, labels]) =>
    textsOf(kind).flatMap((text) => {
      const tokens = tokensOf(text);
      return notices.has(tokens.join(" ")) ? [] : { text, tokens, labels };
    }),
  );
  const tellingTemplated = templated.filter(({ tokens }) => tokens.some(isTelling));
  const passages = new Map<string, number>();
  for (const token of templated.flatMap(({ tokens }) => tokens)) passages.set(token, (passages.get(token) ?? 0) + 1);
  const scanned = ({ text, labels }: Example): Example => ({
    text: random() < 0.2 ? misread(text, random) : text,
    labels,
  });
  const keywords = [...uses].flatMap(([token, { length }]) =>
    isTelling(token) ? Array<string>(Math.ceil(Math.sqrt(length))).fill(token) : [],
  );
  const salad = (from: string[], most: number): string =>
    Array.from({ length: 1 + Math.floor(random() * most) }, () => pick(from, random)).join(" ");
  const madeUp = [
    () => pick(plainNames, random),
    () => salad(plainWords, 6),
    () => salad(plainWords, 2),
    () => `${salad(plainWords, 2)}\t${pick(["12.50", "0.00", "12.03.2026", "1234", pick(plainNames, random)], random)}`,
    () => `${pick(tradeWords, random)} ${random() < 0.5 ? pick(plainWords, random) : ""}`,
  ];
  /** A telling word says nothing among words that have no bearing on it, as in `Hans Muster, Director`. */
  function stray(): string {
    const words =
      random() < 0.5
        ? salad(plainWords, 5).split(" ")
        : pick(random() < 0.5 ? plainReal : plainGenerated, random).split(" ");
    if (words.filter((word) => /\p{L}{3}/u.test(word)).length < 2) return stray();
    return words.toSpliced(Math.floor(random() * (words.length + 1)), 0, pick(keywords, random)).join(" ");
  }
  const draws: (() => Example)[] = [
    ...Array(3).fill(() => ({ text: pick(madeUp, random)(), labels: ["none"] })),
    ...Array(2).fill(() => ({ text: stray(), labels: COMMON })),
    ...Array(3).fill(() => ({ text: pick(plainReal, random), labels: OF_REAL })),
    () => ({ text: pick(plainGenerated, random), labels: COMMON }),
    () => ({ text: pick(tellingGenerated, random), labels: [...COMMON, ...OF_PAYING, "payer-account", "refund"] }),
    () => ({ text: pick(tellingReal, random), labels: [...COMMON, ...OF_PAYING] }),
    ...Array(templated.length ? 2 : 0).fill(() => scanned(pick(templated, random))),
    ...Array(templated.length ? 4 : 0).fill(() => scanned(pick(tellingTemplated, random))),
  ];
  return {
    draw: () => pick(draws, random)(),
    tokens: [...passages].flatMap(([token, count]) => (count >= MIN_PASSAGES ? token : [])),
  };
}
