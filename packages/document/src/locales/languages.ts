import { fold } from "../text/fold.ts";
import type { Language, Phrase } from "./language.ts";
import { czech } from "./languages/czech.ts";
import { danish } from "./languages/danish.ts";
import { dutch } from "./languages/dutch.ts";
import { english } from "./languages/english.ts";
import { finnish } from "./languages/finnish.ts";
import { french } from "./languages/french.ts";
import { german } from "./languages/german.ts";
import { hungarian } from "./languages/hungarian.ts";
import { italian } from "./languages/italian.ts";
import { malay } from "./languages/malay.ts";
import { norwegian } from "./languages/norwegian.ts";
import { polish } from "./languages/polish.ts";
import { portuguese } from "./languages/portuguese.ts";
import { romanian } from "./languages/romanian.ts";
import { spanish } from "./languages/spanish.ts";
import { swedish } from "./languages/swedish.ts";
import { turkish } from "./languages/turkish.ts";

export const LANGUAGES: Language[] = [
  english,
  french,
  german,
  dutch,
  spanish,
  italian,
  turkish,
  portuguese,
  malay,
  polish,
  czech,
  hungarian,
  romanian,
  swedish,
  danish,
  norwegian,
  finnish,
];

/** A pattern for a phrase in any language. */
export const phrasesOf = (phrase: Phrase): string =>
  LANGUAGES.flatMap(({ phrases }) => phrases[phrase] ?? []).join("|");

/** The countries of the language that has the most telling words in `text`, or none if there is a tie. */
export function languageRegions(text: string): string[] {
  const present = new Set(fold(text).match(/\p{L}+/gu));
  const [best, next] = LANGUAGES.map(({ regions, tellingWords }) => ({
    regions,
    hits: tellingWords.split(" ").filter((word) => present.has(word)).length,
  })).sort((a, b) => b.hits - a.hits);
  return best.hits > next.hits ? best.regions : [];
}
