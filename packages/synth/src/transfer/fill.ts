import type { Piece } from "../page/text.ts";
import type { Language } from "./splits.ts";

/** Turkish endings follow the name's last vowel, or the way that its abbreviation is spoken. */
export function genitive(name: string, language: Language): string {
  if (language === "en") return "'s";
  if (name.endsWith(".")) return "'nin";
  const lower = name.toLocaleLowerCase("tr");
  const vowel = lower.match(/[aıeiouöü]/g)?.at(-1) ?? "e";
  return `'${lower.endsWith(vowel) ? "n" : ""}${"ııiiuuüü"["aıeiouöü".indexOf(vowel)]}n`;
}

/** Puts each value in place of its `<name>`. */
export function fill(text: string, values: Record<string, Piece>, language: Language): Piece[] {
  return text.split(/<([\w']+)>/).flatMap((part, index) => {
    if (index % 2 === 0) return [{ text: part }];
    const [name, ending] = part.split("'");
    return ending ? [values[name], { text: genitive(values[name].text, language) }] : [values[name]];
  });
}
