const EMAIL = /^[^\s@]+@[^\s@.]+\.\S+$/;
const URL = /^(?:https?:\/\/|www\.)\S/i;

/** Hamdi's pattern feature: `C` for a capital, `c` for any other letter and `d` for a digit, or `<EMAIL>` or `<URL>`. */
export function wordPattern(text: string): string {
  if (URL.test(text)) return "<URL>";
  if (EMAIL.test(text)) return "<EMAIL>";
  return text.replace(/(\p{Lu})|(\p{L})|\p{N}/gu, (_, capital, letter) => (capital ? "C" : letter ? "c" : "d"));
}
