import type { Labels } from "@kie/datasets";
import { spanFields } from "@kie/document";
import type { Sheet } from "../page/sheet.ts";
import type { Piece } from "../page/text.ts";
import type { Random } from "../random.ts";
import { borrowBands } from "./borrow.ts";
import { clutter } from "./clutter.ts";
import { SCHEMAS } from "./fields.ts";
import { type FilledBand, fill } from "./fill.ts";
import { labelsOf } from "./labels.ts";
import { layOut } from "./lay-out.ts";
import { type Look, randomLook } from "./look.ts";
import { Scope } from "./scope.ts";
import type { Band, Template } from "./template.ts";
import { type Truth, truthOf } from "./truth.ts";
import type { Run } from "./value.ts";
import { vary } from "./vary.ts";

export interface Composed {
  sheets: Sheet[];
  look: Look;
  fields: Labels;
  groups: Record<string, Labels[]>;
  status: string;
}

const CLUTTERED_SHARE = 0.5;

const TAGGED = { invoices: spanFields(SCHEMAS.invoices), receipts: spanFields(SCHEMAS.receipts) };

/** Now and then a list of items is long enough to need further pages. */
function lengthened(template: Template, random: Random): Template {
  const { settings } = template;
  if (settings.items.high < 4 || !random.chance(0.06)) return template;
  return { ...template, settings: { ...settings, items: { low: 10, high: 36, decimals: 0 } } };
}

/** Some bills are in whole units, where the template has cents. */
function inWholeUnits(template: Template, random: Random): Template {
  const { settings, genre } = template;
  if (genre !== "invoices" || settings.price.low < 5 || !random.chance(0.06)) return template;
  const numbers = settings.numbers.map((format) => ({ ...format, decimals: 0 }));
  return { ...template, settings: { ...settings, numbers } };
}

/** Some tills print only capitals, and some have no accents. */
function speller({ isRoll }: Look, { locale }: Scope, random: Random): (text: string) => string {
  const [isUpper, isUnaccented] = random.chances(isRoll ? [0.25, 0.2] : [0.015, 0.015]);
  return (text) => {
    const cased = isUpper ? text.toLocaleUpperCase(locale) : text;
    return isUnaccented ? cased.normalize("NFD").replace(/\p{M}/gu, "") : cased;
  };
}

/** One document from a template, which may borrow from the others in the `library`. */
export function compose(template: Template, library: { template: Template }[], random: Random): Composed {
  const { genre } = template;
  const look = randomLook(template.settings, random);
  const scope = new Scope(inWholeUnits(lengthened(template, random), random), random);
  const write = (bands: Band[]): [FilledBand[], Truth] => {
    const filled = vary(fill(scope, bands), look.isRoll, random);
    return [filled, truthOf(filled, scope)];
  };
  let [bands, truth] = write(borrowBands(template, library, random));
  const isNamed = truth.fields.has("supplierName") || truth.fields.has("company");
  if (!isNamed || truth.conflicts.length > 0) [bands, truth] = write(template.bands);

  if (genre === "invoices" && !look.isRoll && random.chance(CLUTTERED_SHARE)) {
    const alike = library.filter((other) => other.template.language === template.language);
    const others = [0, 1, 2].map(() => random.pick(alike).template);
    bands = clutter(
      bands,
      others.flatMap((other) => fill(new Scope(other, random), other.bands)),
      random,
    );
  }

  const respell = speller(look, scope, random);
  const totalIsNet = Number(truth.fields.get("taxAmt")) === 0 && !truth.fields.has("netAmt");
  const pieceOf = ({ text, states }: Run): Piece => {
    if (!states) return { text: respell(text) };
    const fields = states
      .filter((each) => truth.labelled.has(each) && each.field in TAGGED[genre])
      .map((each) => each.field);
    if (totalIsNet && fields.includes("totAmt")) fields.push("netAmt");
    const [field, ...also] = fields;
    return field === "currency" ? { text, field, also, alone: true } : { text: respell(text), field, also };
  };
  // A receipt is one picture, so its paper is as long as it needs.
  const sheets = layOut(bands, { look, random, pieceOf, isOneSheet: look.isRoll || genre === "receipts" });
  // A currency that is glued to an amount with no label is its word's first label.
  for (const word of sheets.flatMap(({ words }) => words)) {
    if (word.label || !word.otherLabels) continue;
    const [label, ...others] = genre === "invoices" ? word.otherLabels : [];
    Object.assign(word, { label, otherLabels: others.length > 0 ? others : undefined });
  }
  return { sheets, look, status: scope.status, ...labelsOf(truth, scope, SCHEMAS[genre], respell) };
}
