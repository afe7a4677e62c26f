import type { Random } from "../random.ts";
import { ITEM_VARIABLES, plainTextOf, TAX_VARIABLES, TEXTS, VARIABLES } from "./built-ins.ts";
import { FIELDS } from "./fields.ts";
import type { Filling, Row } from "./filling.ts";
import { evaluate, roundTo, variablesOf } from "./formula.ts";
import type { NumberFormat } from "./number-format.ts";
import { partsOf } from "./pattern.ts";
import { render } from "./render.ts";
import { type Item, randomItems, type Taxed, taxesOf } from "./sale.ts";
import { decimalsOf } from "./settings.ts";
import type { Def, Let, Template } from "./template.ts";
import { amount, date, plain, type Run, text, type Value } from "./value.ts";

const AMOUNTS = ["shipping", "rebate", "itemsSum", "net"];
const TWELVE_HOURS = ["US", "CA", "AU", "NZ", "IN", "MY", "PH", "SG", "MX", "AE"];

export const namesIn = (own: Let): string[] => {
  if ("formula" in own) return variablesOf(own.formula);
  return "pattern" in own ? partsOf(own.pattern).flatMap((part) => (part.kind === "slot" ? [part.name] : [])) : [];
};

const needs = new WeakMap<Let, Set<string>>();

/** Every name that a `let` rests on, directly or through others. */
function needsOf(own: Let, lets: Map<string, Let>): Set<string> {
  let names = needs.get(own);
  if (!names) {
    names = new Set(namesIn(own));
    for (const name of names)
      for (const inner of lets.has(name) ? namesIn(lets.get(name) as Let) : []) names.add(inner);
    needs.set(own, names);
  }
  return names;
}

const isOfRow = (name: string): boolean => Object.hasOwn(ITEM_VARIABLES, name) || Object.hasOwn(TAX_VARIABLES, name);

/** The values of one document. Each is worked out when it is first needed, so their order doesn't matter. */
export class Scope implements Filling {
  readonly template: Template;
  readonly random: Random;
  readonly language: string;
  readonly country: string;
  readonly locale: string;
  readonly numbers: NumberFormat;
  readonly dateFormat: string;
  readonly timeFormat: string;
  readonly currency: { code: string; sign: string };
  readonly kind: string;
  readonly status: string;
  readonly isGross: boolean;
  /** The line being filled, and what it is about. */
  line = 0;
  row?: Row;
  readonly #values = new Map<string, Value>();
  readonly #flags: Map<string, boolean>;
  readonly #underWay = new Set<Let | Def>();
  #items?: Item[];
  #taxes?: Taxed[];

  constructor(template: Template, random: Random) {
    const { settings } = template;
    this.template = template;
    this.random = random;
    this.language = template.language;
    this.country = random.pick(template.countries);
    this.locale = `${this.language}-${this.country}`;
    this.numbers = random.pick(settings.numbers);
    this.dateFormat = random.pick(settings.dates);
    const seconds = random.pick(["", ":ss"]);
    const hasTwelveHours = TWELVE_HOURS.includes(this.country) && random.chance(0.6);
    this.timeFormat = hasTwelveHours ? `${random.pick(["h", "hh"])}:mm${seconds} A` : `HH:mm${seconds}`;
    this.currency = random.pick(settings.currencies);
    this.kind = random.pick(settings.kinds);
    this.status = random.pick(settings.statuses);
    this.isGross = random.pick(settings.prices) === "gross";
    this.#flags = new Map(Array.from(settings.flags, ([name, chance]) => [name, random.chance(chance)]));
  }

  /** About the least that things cost here. */
  get priceLevel(): number {
    const { low, high } = this.template.settings.price;
    return Math.sqrt(Math.max(low, 1) * high) / 8;
  }

  get items(): Item[] {
    const { settings, lets } = this.template;
    const own = lets.get("rate");
    const isSet = own && !this.#underWay.has(own) && !needsOf(own, lets).has("rate");
    this.#items ??= randomItems(
      settings,
      isSet ? [this.#within(undefined, () => this.number("rate"))] : settings.rates,
      this.numbers.decimals,
      this.random,
    );
    return this.#items;
  }

  /** The items with what is added and taken off before tax. */
  get taxable(): number {
    const names = this.template.genre === "receipts" ? "subtotal surcharge discount" : "itemsSum shipping rebate";
    const [items, added, taken] = names.split(" ").map((name) => this.number(name));
    return items + added - taken;
  }

  get taxes(): Taxed[] {
    const { lets } = this.template;
    const net = lets.get("netAmt");
    const isGiven =
      net && !["netAmt", "taxAmt", "totAmt", "base", "rateTax"].some((name) => needsOf(net, lets).has(name));
    const whole = (): number => (isGiven ? this.number("netAmt") : this.taxable);
    this.#taxes ??= taxesOf(this.items, whole(), this.isGross && !isGiven, this.numbers.decimals);
    return this.#taxes;
  }

  get item(): Item {
    return this.items[this.row?.kind === "item" ? this.row.index : 0];
  }

  get taxed(): Taxed {
    return this.taxes[this.row?.kind === "tax" ? this.row.index : 0];
  }

  has(name: string): boolean {
    return this.#isVariable(name) || Object.hasOwn(TEXTS, name) || this.template.defs.some((defs) => defs.has(name));
  }

  value(name: string): Value {
    const { lets, genre, defs } = this.template;
    const isRows = this.row && (name === "rate" || isOfRow(name));
    const own = isRows ? undefined : lets.get(name);
    // Within its own `let`, a name stands for the built-in value.
    if (own && this.#underWay.has(own)) return this.#builtIn(name);
    const isDefined = !own && !this.#flags.has(name) && defs.some((layer) => layer.has(name));
    const isFixed = FIELDS[genre].has(name) && name !== "address";
    if (!isRows && (isDefined ? !isFixed : !this.#isVariable(name))) return this.draw(name);

    const followsRow =
      isRows || (own && this.row && [...needsOf(own, lets)].some((inner) => isOfRow(inner) && !lets.has(inner)));
    const row = followsRow ? this.row : undefined;
    const key = row ? `${name} ${row.kind} ${row.index}` : name;
    let value = this.#values.get(key);
    if (!value) {
      const work = (): Value =>
        own ? this.#fromLet(name, own) : isDefined && !isRows ? this.draw(name) : this.#builtIn(name);
      value = this.#within(row, work);
      if (value.kind === "amount") value = amount(roundTo(value.number, this.numbers.decimals));
      this.#values.set(key, value);
    }
    return value;
  }

  number(name: string): number {
    const value = this.value(name);
    return value.kind === "text" ? Number(plainTextOf(value).replace(",", ".")) : value.number;
  }

  text(name: string): string {
    return plainTextOf(this.value(name));
  }

  runs(name: string): Run[] {
    const value = this.value(name);
    return value.kind === "text" ? value.runs : [{ text: plainTextOf(value) }];
  }

  holds(name: string): boolean {
    return !["", "0"].includes(this.text(name));
  }

  /** A new text from a `def` or a built-in text. Within a `def`, its own name stands for the one that it replaces. */
  draw(name: string): Value {
    const def = this.template.defs.map((defs) => defs.get(name)).find((each) => each && !this.#underWay.has(each));
    if (!def) {
      if (Object.hasOwn(TEXTS, name)) return TEXTS[name](this);
      throw new SyntaxError(`"${name}" is not defined, or is defined by itself.`);
    }
    const runs = this.#during(def, () => render(def.pattern, this));
    const isLegalForm = /^(legal|form$)|Form$/.test(name);
    return { kind: "text", runs: isLegalForm ? runs.map((run) => ({ ...run, isLegalForm })) : runs };
  }

  /** Another value from a variable's `let`, if it has one. */
  again(name: string): Value | undefined {
    const own = this.template.lets.get(name);
    return own && this.#fromLet(name, own);
  }

  #isVariable(name: string): boolean {
    const { lets, genre } = this.template;
    return lets.has(name) || this.#flags.has(name) || Object.hasOwn(VARIABLES[genre], name);
  }

  #builtIn(name: string): Value {
    if (this.#flags.has(name)) return plain(Number(this.#flags.get(name)));
    const variables = VARIABLES[this.template.genre];
    return Object.hasOwn(variables, name) ? variables[name](this) : this.draw(name);
  }

  #fromLet(name: string, own: Let): Value {
    if (this.#flags.get(name) === false) return "pattern" in own ? text("") : amount(0);
    return this.#during(own, () => {
      if ("pattern" in own) return { kind: "text", runs: render(own.pattern, this) };
      if ("picks" in own) {
        const picked = this.random.pick(own.picks);
        if (Number.isNaN(Number(picked))) return text(picked);
        const isAmount = AMOUNTS.includes(name) || FIELDS[this.template.genre].get(name) === "amount";
        return isAmount ? amount(Number(picked)) : plain(Number(picked), decimalsOf(picked));
      }
      if (typeof own.formula === "string" && this.value(own.formula).kind !== "plain") return this.value(own.formula);
      const number = evaluate(own.formula, (inner) => this.number(inner), this.random);
      const dates = variablesOf(own.formula).filter((inner) => this.value(inner).kind === "date").length;
      if (dates > 0) return dates % 2 ? date(Math.round(number)) : plain(Math.round(number));
      return name === "rate" ? plain(roundTo(number, 3)) : amount(number);
    });
  }

  #during<T>(work: Let | Def, run: () => T): T {
    this.#underWay.add(work);
    const result = run();
    this.#underWay.delete(work);
    return result;
  }

  #within<T>(row: Row | undefined, run: () => T): T {
    const outer = this.row;
    this.row = row;
    const result = run();
    this.row = outer;
    return result;
  }
}
