import { fold } from "@kie/document";

const IBAN = /\b[a-z]{2}[\dx*]{2}(?=[ x*a-z]{0,9}\d)(?: ?(?:[a-z]{4}(?= ?\d)|[\dx*]{2,4})){3,9}\d?/g;
/** `P A I D`, as tills and stamps space it. */
const SPACED = /(?<!\S)(?:\p{L} ){3,}\p{L}(?!\S)/gu;
/** A line to write on, or a dash in place of a value, counts as a zero. */
const BLANK = /_{3,}|(?<=[:\t] ?)[-–—]+$/g;
/** Scripts with no spaces give a token for each character. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
const TOKEN = /\p{Sc}|[-−]?\d(?:[\d.,/'’-]*\d)?|\p{L}+|[:\t?%]/gu;

/** A number counts only by its shape: nothing, an amount, a date or any other. */
function shapeOf(number: string): string {
  if (/^[-−]?0([.,]0+)?$/.test(number)) return "0";
  if (/^\d+([./-])\d\d?\1\d{2,4}$/.test(number)) return "9/9/9";
  return /[.,]\d\d$/.test(number) ? `${/^\d/.test(number) ? "" : "-"}9.99` : "9";
}

/** The words of a text, folded. A gap between columns is a colon, since both part a caption from its value. */
export function tokensOf(text: string): string[] {
  const folded = fold(text)
    .replace(SPACED, (letters) => letters.replaceAll(" ", ""))
    .replace(BLANK, " 0 ")
    .replace(UNSPACED, " $& ")
    .replace(IBAN, " ibannumber ");
  const tokens = (folded.match(TOKEN) ?? []).map((token) =>
    /\d/.test(token) ? shapeOf(token) : token.replace("\t", ":").replace(/\p{Sc}/u, "$"),
  );
  return tokens.filter((token, at) => token !== tokens[at - 1] && (token !== ":" || at < tokens.length - 1));
}

/** FNV-1a. */
function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

const [STARTS, ENDS] = [
  [4, 5, 6, 7, 9],
  [2, 4, 6],
];
/** A word this long may be a compound, and gives each run of so many letters too. */
const COMPOUND = { word: 10, run: 6 };

/** The hashes of a token, and of its first and last letters, which carry it over endings, compounds and OCR's slips. */
export function featuresOf(token: string): number[] {
  const parts = [` ${token}`];
  if (/\d/.test(token)) return parts.map(hash);
  for (const length of STARTS) if (length <= token.length) parts.push(`<${token.slice(0, length)}`);
  for (const length of ENDS) if (length < token.length) parts.push(`${token.slice(-length)}>`);
  for (let at = 1; token.length >= COMPOUND.word && at + COMPOUND.run <= token.length; at++) {
    parts.push(`<${token.slice(at, at + COMPOUND.run)}`);
  }
  return parts.map(hash);
}

/** A shorter piece of a word means too little. */
const MIN_PIECE = 3;
const MAX_PIECE = 16;

/** The hash of a piece of the pretrained vocabulary, in which `▁` marks the start of a word. */
export const hashOfPiece = (piece: string): number => hash(`#${piece}`);

/** The hashes of the longest known pieces that spell a token, from its start. Letters that start none are passed over. */
export function piecesOf(token: string, isKnown: (hash: number) => boolean): number[] {
  const pieces: number[] = [];
  for (let start = 0; start < token.length; start++) {
    for (let end = Math.min(token.length, start + MAX_PIECE); end - start >= Math.min(MIN_PIECE, token.length); end--) {
      const piece = hashOfPiece((start === 0 ? "▁" : "") + token.slice(start, end));
      if (!isKnown(piece)) continue;
      pieces.push(piece);
      start = end - 1;
      break;
    }
  }
  return pieces;
}
