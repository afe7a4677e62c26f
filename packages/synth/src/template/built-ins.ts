import { fold } from "@kie/document";
import { DAY } from "../calendar.ts";
import { expand } from "../expand.ts";
import { randomIban, randomVatId } from "../invoice/identifiers.ts";
import { writeDate } from "./date-format.ts";
import type { Filling } from "./filling.ts";
import { roundTo } from "./formula.ts";
import { fakerFor, NAMES } from "./names.ts";
import { sum, taxed } from "./sale.ts";
import { shortName } from "./short-name.ts";
import type { Genre } from "./template.ts";
import { amount, date, plain, text, textOf, type Value } from "./value.ts";

type Table = Record<string, (scope: Filling) => Value>;

const [FIRST_DAY, LAST_DAY] = [Date.UTC(2009, 0), Date.UTC(2031, 0)].map((moment) => moment / DAY);
const NUMBERS = "{99999}|~~~~~~|{9}~~~~~~~|^^{99999}|^-~~~~~|~~~~-~~~~|{9}~~~~~~~~~";

const drawn = (pattern: string) => (scope: Filling) => text(expand(pattern, scope.random));
const zero = (): Value => amount(0);
const slug = (name: string): string =>
  fold(name)
    .toLowerCase()
    .replace(/[^a-z\d]/g, "")
    .slice(0, 18) || "firma";
const day = (scope: Filling): number => scope.number(scope.template.genre === "receipts" ? "date" : "docDate");
const datePart = (format: string) => (scope: Filling) => text(writeDate(day(scope), format, scope.locale));
const anyDay = ({ random }: Filling): Value => date(random.int(FIRST_DAY, LAST_DAY));
const anyTime = ({ random }: Filling): Value => ({ kind: "time", number: random.between(0.22, 0.999) });
const fromDef = (name: string) => (scope: Filling) => scope.draw(name);
/** A shop's name is often in capitals, though the rest of its receipt is not. */
function shopName(scope: Filling): Value {
  const name = scope.draw("company");
  if (name.kind !== "text" || !scope.random.chance(0.4)) return name;
  return { ...name, runs: name.runs.map((run) => ({ ...run, text: run.text.toUpperCase() })) };
}

const topDomain = ({ country, random }: Filling): string =>
  country === "US" || random.chance(0.3) ? "com" : country === "GB" ? "co.uk" : country.toLowerCase();

function iban(scope: Filling): Value {
  const { country, random } = scope;
  const fromFaker = (): string | undefined => {
    try {
      return fakerFor(scope).finance.iban({ countryCode: country });
    } catch {
      return randomIban(random.pick(["DE", "GB", "NL", "IE", "BE"]), random);
    }
  };
  const compact = randomIban(country, random) ?? fromFaker() ?? "";
  return text(random.chance(0.65) ? compact.replace(/.{4}(?=.)/g, "$&\u00a0") : compact);
}

const vatId = ({ country, random }: Filling): Value =>
  text(randomVatId(country, random) ?? expand("{9}~~~~~~~~[|~]", random));

/** Drawn anew wherever they stand. */
export const TEXTS: Table = {
  ...Object.fromEntries(Object.entries(NAMES).map(([name, draw]) => [name, (scope: Filling) => text(draw(scope))])),
  email: (scope) =>
    text(
      `${expand("info|info|office|billing|contact|mail|hello|sales|admin", scope.random)}@${scope.text("ownDomain")}`,
    ),
  site: (scope) => text(expand("www.|www.|www.|https://www.|https://|", scope.random) + scope.text("ownDomain")),
  otherEmail(scope) {
    const host = scope.random.pick(["gmail.com", "outlook.com", `${slug(NAMES.coined(scope))}.${topDomain(scope)}`]);
    return text(`${slug(NAMES.first(scope))}${scope.random.pick([".", "", "_"])}${slug(NAMES.last(scope))}@${host}`);
  },
  bic: (scope) => text(expand(`^^^^${scope.country}[^^|^~|~~][|XXX|~~~]`, scope.random)),
  otherIban: iban,
  anyDate: (scope) => date(day(scope) + scope.random.int(-40, 8)),
  anyTime,
  anyAmount: (scope) => amount(roundTo(scope.random.logBetween(1, 4) ** 3 * scope.priceLevel, scope.numbers.decimals)),
  month: (scope) => text(writeDate(day(scope) - scope.random.pick([0, 0, 30]), "MMMM", scope.locale)),
  hex: ({ random }) =>
    text(Array.from({ length: 4 * random.int(2, 8) }, () => random.int(0, 15).toString(16)).join("")),
  ...Object.fromEntries(["YYYY", "YY", "MM", "DD"].map((format) => [format, datePart(format)])),
};

/** Stand for the page's number and the number of pages, until the layout knows them. */
export const [PAGE, PAGES] = ["\ue000", "\ue001"];

const line = (scope: Filling) => taxed(scope.item.amount, scope.item.rate, scope.isGross, scope.numbers.decimals);

/** Those of an `@item` line. Elsewhere they are the first item's. */
export const ITEM_VARIABLES: Table = {
  position: (scope) => plain((scope.row?.index ?? 0) + 1),
  description: fromDef("product"),
  quantity: (scope) => plain(scope.item.quantity, scope.template.settings.quantity.decimals),
  unitPrice({ item, template, numbers }) {
    const { decimals } = template.settings.price;
    return decimals > numbers.decimals ? plain(item.unitPrice, decimals) : amount(item.unitPrice);
  },
  amount: (scope) => amount(scope.item.amount),
  lineNet: (scope) => amount(line(scope).base),
  lineTax: (scope) => amount(line(scope).tax),
  lineGross: (scope) => amount(line(scope).base + line(scope).tax),
};

/** Those of a `@tax` line. Elsewhere they are the first rate's. */
export const TAX_VARIABLES: Table = {
  base: (scope) => amount(scope.taxed.base),
  rateTax: (scope) => amount(scope.taxed.tax),
  rateGross: (scope) => amount(scope.taxed.base + scope.taxed.tax),
};

const wholeNet = (scope: Filling): Value => amount(sum(scope.taxes.map(({ base }) => base)));
const wholeTax = (scope: Filling): Value => amount(sum(scope.taxes.map(({ tax }) => tax)));
const status = (name: string) => (scope: Filling) => plain(Number(scope.status === name));
const short = (name: string) => (scope: Filling) => text(shortName(scope.runs(name)));

const SHARED: Table = {
  ...ITEM_VARIABLES,
  ...TAX_VARIABLES,
  rate: (scope) => plain(scope.row?.kind === "tax" ? scope.taxed.rate : scope.item.rate),
  itemsSum: (scope) => amount(sum(scope.items.map((item) => item.amount))),
  $: (scope) => text(scope.currency.sign),
  currency: (scope) => text(scope.currency.code),
  page: () => text(PAGE),
  pages: () => text(PAGES),
  time: anyTime,
  due: status("due"),
  collected: status("collected"),
  cash: () => plain(0),
  ownDomain: (scope) => text(`${slug(scope.text("supplierShort"))}.${topDomain(scope)}`),
  buyerName: (scope) => scope.draw(scope.random.chance(0.3) ? "person" : "company"),
  supplierVatId: vatId,
  buyerVatId: (scope) => scope.again("supplierVatId") ?? vatId(scope),
  iban,
  docNbr: drawn(NUMBERS),
  orderNbr: drawn(NUMBERS),
  customerNbr: drawn(NUMBERS),
  paymentRef: drawn("{9}~~~~~~~[|~~|~~~~~~]"),
  bankAccount: drawn("~~~~~~~~[|~~|~~~~]"),
};

function tendered(scope: Filling): Value {
  const owed = scope.number("total") + scope.number("tip");
  if (!scope.number("cash") || owed <= 0) return amount(owed);
  const note = 10 ** Math.floor(Math.log10(owed)) * scope.random.pick([0.5, 1, 1, 2, 5, 10]);
  return amount(Math.ceil(owed / note) * note);
}

/** The same throughout a document. */
export const VARIABLES: Record<Genre, Table> = {
  invoices: {
    ...SHARED,
    paid: status("paid"),
    shipping: zero,
    rebate: zero,
    withheldAmt: zero,
    netAmt: wholeNet,
    taxAmt: wholeTax,
    totAmt: (scope) => amount(scope.number("netAmt") + scope.number("taxAmt")),
    paidAmt: (scope) => amount(scope.number("paid") && scope.number("totAmt") - scope.number("withheldAmt")),
    dueAmt: (scope) => amount(scope.number("totAmt") - scope.number("withheldAmt") - scope.number("paidAmt")),
    docDate: anyDay,
    dueDate: (scope) => date(day(scope) + scope.random.pick([14, 30])),
    supplierName: fromDef("company"),
    supplierShort: short("supplierName"),
    supplierAddress: fromDef("address"),
  },
  receipts: {
    ...SHARED,
    date: anyDay,
    company: shopName,
    supplierShort: short("company"),
    shopAddress: fromDef("address"),
    subtotal: (scope) => amount(scope.number("itemsSum")),
    discount: zero,
    surcharge: zero,
    tip: zero,
    tax: wholeTax,
    net: (scope) => (scope.isGross ? amount(scope.taxable - scope.number("tax")) : wholeNet(scope)),
    total: (scope) => amount(scope.isGross ? scope.taxable : scope.number("net") + scope.number("tax")),
    paid: tendered,
    change: (scope) => amount(scope.number("paid") - scope.number("total") - scope.number("tip")),
  },
};

export const plainTextOf = (value: Value): string =>
  value.kind === "text" ? textOf(value.runs) : String(value.number);
