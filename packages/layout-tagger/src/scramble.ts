import type { Page } from "@kie/document";

const LETTER = /\p{L}/gu;

/** The text with each letter replaced by one from the page, in the same case. */
function scrambled(text: string, letters: readonly string[], random: () => number): string {
  return text.replace(LETTER, (letter) => {
    const other = letters[Math.floor(random() * letters.length)];
    return letter === letter.toLowerCase() ? other.toLowerCase() : other.toUpperCase();
  });
}

/**
 * Turns some words into ones that were never seen, each the same wherever it stands. Without this, a network that
 * learns from generated pages takes every unknown word for a name.
 *
 * @param share the mean over pages: some are left as they are, and some get twice as many
 */
export function scrambleWords(page: Page, share: number, random: () => number): string[] {
  const letters = page.words.flatMap(({ text }) => text.match(LETTER) ?? []);
  const own = 2 * share * random();
  const read = new Map<string, string>();
  return page.words.map(({ text }) => {
    if (!read.has(text)) read.set(text, random() < own ? scrambled(text, letters, random) : text);
    return read.get(text) as string;
  });
}
