import { fold, type Word } from "@kie/document";

export const ECHOES = 4;
/** A shorter word is part of a domain by chance. */
const SHORTEST = 3;
/** Of more domains than this, only the first are looked in, which keeps the time linear. */
const MOST_DOMAINS = 24;
const DOMAIN = /(?:@|www\.|:\/\/)([\w.-]{3,60})\.[a-z]{2,}|^([a-z][\w-]{2,40})\.(?:com|net|org|io|[a-z]{2})\b/;

const bare = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

/**
 * How each word recurs on its page, which tells a firm's name with no knowledge of names: whether it starts a web or
 * mail domain, how much of one it makes up, how often it is printed, and whether this is the first time.
 */
export function findEchoes(words: readonly Word[]): number[][] {
  const folded = words.map(({ text }) => fold(text));
  const found = folded.flatMap((text) => DOMAIN.exec(text)?.slice(1).filter(Boolean) ?? []);
  const domains = [...new Set(found.map((domain) => bare(domain.replace(/^www\./, ""))))].slice(0, MOST_DOMAINS);
  const keys = folded.map(bare);
  const places = new Map<string, { first: number; count: number }>();
  for (const [word, key] of keys.entries()) {
    const { first = word, count = 0 } = places.get(key) ?? {};
    places.set(key, { first, count: count + 1 });
  }
  return keys.map((key, word) => {
    const { first, count } = places.get(key) as { first: number; count: number };
    const holders = key.length < SHORTEST ? [] : domains.filter((domain) => domain.includes(key));
    return [
      Number(holders.some((domain) => domain.startsWith(key))),
      Math.max(0, ...holders.map((domain) => key.length / domain.length)),
      Math.tanh((count - 1) / 3),
      Number(first === word),
    ];
  });
}
