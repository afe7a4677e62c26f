import { cleanText, type FieldType, pageText, sameValue, type Word } from "@kie/document";
import type { Match } from "./closest-matches.ts";

/** The most words that a value takes: `- 1 234 567 ,89` or `21st day of October , 1979`. */
const MAX_WORDS: Partial<Record<FieldType, number>> = { amount: 5, date: 6, currency: 2 };

/**
 * The shortest runs of words that may be read as `value`, however it is spelt. An amount costs more the less it looks
 * like money, since a bare `9` is more often a quantity.
 */
export function typedMatches(words: readonly Word[], value: string | number, type: FieldType): Match[] {
  const matches: Match[] = [];
  const longest = MAX_WORDS[type] ?? 0;
  for (let end = 1; end <= words.length; end++) {
    const earliest = Math.max(end - longest, matches.at(-1)?.runs[0].end ?? 0);
    for (let start = end - 1; start >= earliest; start--) {
      if (type === "amount" && start < end - 1 && !adjoin(words[start], words[start + 1])) break;
      const printed = pageText({ words: words.slice(start, end) });
      if (type !== "currency" && !/\d/.test(printed)) continue;
      const text = cleanText({ type }, printed);
      if (!sameValue(type, value, text)) continue;
      const last = type === "amount" ? endOfNumber(words, start, end, value) : end;
      matches.push({ runs: [{ start, end: last }], cost: type === "amount" ? doubt(words, start, last) : 0 });
      break;
    }
  }
  return matches;
}

/** Whether `b` follows `a` on its line, no further off than a wide space. */
function adjoin({ box: a }: Word, { box: b }: Word): boolean {
  const height = Math.max(a[3] - a[1], b[3] - b[1]);
  return b[0] >= a[0] && b[0] - a[2] <= height && Math.abs(a[1] + a[3] - b[1] - b[3]) <= height;
}

/** Takes in cents of zero that stand apart, as in `9 .00`. */
function endOfNumber(words: readonly Word[], start: number, end: number, value: string | number): number {
  const text = cleanText({ type: "amount" }, pageText({ words: words.slice(start, end + 1) }));
  return /^[.,]?00/.test(words[end]?.text ?? "") && sameValue("amount", value, text) ? end + 1 : end;
}

function doubt(words: readonly Word[], start: number, end: number): number {
  const text = pageText({ words: words.slice(start, end) });
  const before = words[start - 1];
  const endsLargerNumber =
    before && /^\d{1,3}$/.test(before.text) && /^\d{3}\b/.test(text) && adjoin(before, words[start]);
  if (endsLargerNumber || text.includes("%") || words[end]?.text === "%") return 3;
  if (/[.,] ?(\d\d|-+)(?!\d)/.test(text)) return 0;
  return /\p{Sc}|\d[.,' ]\d/u.test(text) ? 1 : 2;
}
