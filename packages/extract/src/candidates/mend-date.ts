import { cleanText, digitLike, parseDate } from "@kie/document";

/** Longer text is no date. */
const MAX_LENGTH = 40;

/** Each undoes a kind of OCR's slips. They are applied one after another until a date shows. */
const REPAIRS: ((text: string) => string)[] = [
  // `26.O4.2010`
  (text) =>
    text.replace(
      /(?<!\p{L})[\p{L}|](?=\d|[-./]\d)|(?<=\d|\d[-./])[\p{L}|](?!\p{L})/gu,
      (letter) => digitLike(letter) ?? letter,
    ),
  // `04,07.26`
  (text) => text.replace(/(?<![\d:])(\d\d?) ?[-./,;] ?(\d\d?) ?[-./,;] ?(\d{4}|\d\d)(?![\d:])/, " $1.$2.$3 "),
  // `27101/2011` and `19/09719`
  (text) => text.replace(/(?<!\d)(\d\d)[17/](\d\d)[17/](20\d\d|\d\d)(?!\d)/, "$1/$2/$3"),
  // `10.032011` and `1003.2011`
  (text) => text.replace(/(?<!\d)(\d\d)(?:([-./])(\d\d)|(\d\d)([-./]))(20\d\d)(?!\d)/, "$1$2$5$3$4$2$5$6"),
  // `5525-02-2019`, where other figures run into it
  (text) => text.match(/\d\d([-./])\d\d\1(?:19|20)\d\d|20\d\d([-./])\d\d\2\d\d/)?.[0] ?? text,
];

/** The date that a text likely was before OCR misread it. */
export function mendDate(printed: string): string | undefined {
  if (printed.length > MAX_LENGTH) return undefined;
  let text = printed;
  for (const repair of REPAIRS) {
    text = repair(text);
    const date = cleanText({ type: "date" }, text);
    if (parseDate(date).length > 0) return date;
  }
  return undefined;
}
