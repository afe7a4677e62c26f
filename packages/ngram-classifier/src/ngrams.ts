import type { Structure } from "@kie/word-features";
import type { Settings } from "./settings.ts";

/** Words `start` up to but not including `end`. */
export interface Ngram {
  start: number;
  end: number;
}

/** Every run of up to `longest` words of one line, in order of their starts. */
export function listNgrams({ words, lines, phrases }: Structure, settings: Settings): Ngram[] {
  return words.flatMap((_, start) => {
    const ngrams: Ngram[] = [];
    const whole = settings.phrases && phrases.of[start - 1] !== phrases.of[start];
    for (let end = start + 1; lines.of[end - 1] === lines.of[start]; end++) {
      const short = end - start <= settings.longest;
      if (!short && !(whole && phrases.of[end - 1] === phrases.of[start])) break;
      if (short || phrases.of[end] !== phrases.of[start]) ngrams.push({ start, end });
    }
    return ngrams;
  });
}
