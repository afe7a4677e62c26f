/** Printed text, and the field that it states. */
export interface Piece {
  text: string;
  field?: string;
  /** Further fields that the same place states. */
  also?: string[];
  /** A field that this bears on without stating it, as one rate's tax does the whole tax. It labels no word. */
  hints?: string;
  /** Labels a word only if no other letter or digit shares it, as with a currency sign. */
  alone?: boolean;
}

/** Pieces are joined with nothing between them, so a word may span several. */
export type Text = string | Piece | Text[];

export function piecesOf(text: Text): Piece[] {
  if (typeof text === "string") return [{ text }];
  return Array.isArray(text) ? text.flatMap(piecesOf) : [text];
}

export function plainText(text: Text): string {
  return piecesOf(text)
    .map((piece) => piece.text)
    .join("");
}

export interface Token {
  text: string;
  /** The spaces before it. */
  spaces: number;
  label?: string;
  /** Every other field of its pieces. */
  otherLabels?: string[];
}

/** Splits at spaces. A word that holds any part of a field takes its label. */
export function tokensOf(text: Text): Token[] {
  const pieces = piecesOf(text);
  const owners = pieces.flatMap((piece) => Array<Piece>(piece.text.length).fill(piece));
  return Array.from(plainText(pieces).matchAll(/( *)([^ ]+)/g), ({ 1: spaces, 2: word, index }) => {
    const own = owners.slice(index + spaces.length, index + spaces.length + word.length);
    const isAlone = (piece: Piece): boolean => own.every((other, i) => other === piece || !/[\p{L}\d]/u.test(word[i]));
    const label = own.find((piece) => piece.field && (!piece.alone || isAlone(piece)))?.field;
    const fields = new Set([...new Set(own)].flatMap(({ field, also = [] }) => (field ? [field, ...also] : [])));
    const otherLabels = [...fields].filter((field) => field !== label);
    return { text: word, spaces: spaces.length, label, ...(otherLabels.length > 0 && { otherLabels }) };
  });
}
