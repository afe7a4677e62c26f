import type { Labels } from "@kie/datasets";
import { faceOf } from "../page/fonts.ts";
import type { Sheet } from "../page/sheet.ts";
import { type Piece, piecesOf } from "../page/text.ts";
import { type Cell, type Column, type Row, typeset } from "../page/typeset.ts";
import type { Random } from "../random.ts";
import { type Order, paragraph, randomBody } from "./body.ts";
import { fill } from "./fill.ts";
import { type Kind, randomKind } from "./kind.ts";
import { type Split, STOCKS, type Stock } from "./splits.ts";
import { randomVoice, type Voice } from "./voice.ts";

const A4 = Math.SQRT2;
const PLACES: Record<string, Omit<Cell, "text">> = {
  "": { at: 0, align: "left" },
  "^": { at: 0.5, align: "center" },
  ">": { at: 1, align: "right" },
};

export interface Letter {
  kind: Kind;
  voice: Voice;
  layout: string;
  rows: Row[];
  sheet: Sheet;
  fields: Labels;
  transactions: Labels[];
}

function randomColumn({ families }: Stock, random: Random): Column {
  const family = random.pick(families);
  const figure = Math.min(faceOf(family).width("0"), 0.85);
  return {
    type: { family, size: 1, stretch: figure / faceOf(family).width("0") },
    width: random.between(56, 70),
    leading: random.between(1.7, 2.3),
    margin: { side: random.between(4, 8), top: random.between(6, 11), bottom: 4 },
  };
}

function blocksOf(order: Order, body: Row[], random: Random): Record<string, (place: Omit<Cell, "text">) => Row[]> {
  const { say, wording, language } = order.voice;
  const lines = (pattern: string, place: Omit<Cell, "text">, size = 1, bold = false): Row[] =>
    say(pattern)
      .split("\n")
      .map((line) => ({ cells: [{ text: fill(line, order.values, language), ...place }], type: { size, bold } }));
  const asides = random.shuffle(wording.asides).slice(0, order.kind.transactions === "one" ? random.int(3, 5) : 2);
  return {
    letterhead: (place) => [
      ...random.maybe<Row>(0.35, () => ({ shape: "emblem", height: 4 })),
      ...lines("<sender>", place, random.between(1, 1.4), true),
      ...lines(wording.address, place, 0.85),
      ...random.maybe<Row>(0.4, () => ({ shape: "bar", height: 0.15 })),
    ],
    date: (place) => lines(wording.date, place),
    reference: (place) => lines(wording.reference, place),
    addressee: (place) => lines(wording.addressee, place, 1, random.chance(0.4)),
    subject: (place) => lines(wording.subject, place, 1, random.chance(0.5)),
    body: () => body,
    asides: () => [paragraph([{ text: asides.map((aside) => say(aside)).join(" ") }])],
    closing: (place) => lines(wording.closing, place),
    signature: (place) => [
      ...lines("<sender>", place),
      { shape: "scribble", width: random.between(0.2, 0.6), height: random.between(2, 4) },
      ...random.maybe(0.6, () => lines(`{person}[\n| - ][${wording.role}]`, place)),
    ],
    address: (place) => lines(wording.address, place, 0.9),
    footer: (place) => [{ height: random.between(0, 6) }, ...lines(wording.footer, place, 0.8)],
  };
}

/** Some type all in capitals, some only the names, and some have no Turkish letters. The pieces change in place. */
function restyle(pieces: Set<Piece>, { language }: Kind, random: Random): void {
  const capitals = random.weighted({ none: 50, values: 32, all: 18 });
  const unaccented = random.chance(0.12);
  for (const piece of pieces) {
    const upper = capitals === "all" || (capitals === "values" && piece.field && piece.field !== "date");
    if (upper) piece.text = piece.text.toLocaleUpperCase(language);
    if (unaccented) piece.text = piece.text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");
  }
}

/** A letter's content and layout, and the values that it prints. */
export function compose(split: Split, index: number, random: Random): Letter {
  const kind = randomKind(index, random);
  const stock = STOCKS[split];
  const voice = randomVoice(split, kind.language, random);
  const column = randomColumn(stock, random);
  const patterns = { sender: "{party}", senderIban: "{iban}", senderBank: voice.wording.bank, date: "{today}" };
  const values = Object.fromEntries(
    Object.entries(patterns).map(([field, pattern]) => [field, { field, text: voice.say(pattern) }]),
  );
  const order = { kind, voice, stock, column, values };
  const body = randomBody(order, random);
  const blocks = blocksOf(order, body.rows, random);
  const layout = random.pick(stock.layouts);
  const rows = Array.from(layout.matchAll(/(\w+)(\S?)/g)).flatMap(([, block, mark]) => [
    ...blocks[block](PLACES[mark]),
    { height: random.between(0.8, 3) },
  ]);

  const printed = new Set(rows.flatMap((row) => ("cells" in row ? piecesOf(row.cells.map(({ text }) => text)) : [])));
  restyle(printed, kind, random);
  const labelsOf = (pieces: Record<string, Piece>): Labels =>
    Object.fromEntries(Object.entries(pieces).map(([name, piece]) => [name, printed.has(piece) ? piece.text : null]));
  const sheet = typeset(rows, column);
  sheet.height = Math.max(sheet.height, sheet.width * A4);
  return { kind, voice, layout, rows, sheet, fields: labelsOf(values), transactions: body.transactions.map(labelsOf) };
}
