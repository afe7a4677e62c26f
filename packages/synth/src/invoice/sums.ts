import type { Random } from "../random.ts";
import type { House, Trade } from "./house.ts";

/** Amounts are in hundredths. */
export interface Line {
  quantity: number;
  unitPrice: number;
  /** In per cent. */
  discount: number;
  amount: number;
  rate: number;
  /** A line that is no product of the supplier's trade. */
  role?: "shipping" | "discount";
}

export interface Tax {
  rate: number;
  base: number;
  amount: number;
  /** Set where two taxes share one base. */
  name?: string;
}

export interface Sums {
  lines: Line[];
  /** Whether the lines, discount and shipping include tax. */
  inclusive: boolean;
  linesSum: number;
  discountRate: number;
  discount: number;
  shipping: number;
  /** Empty if the supplier charges none. */
  taxes: Tax[];
  net: number;
  tax: number;
  /** What makes the total a whole number. */
  rounding: number;
  total: number;
  paid: number;
  /** Tax that the buyer keeps back. */
  withheld: number;
  /** Still owed from earlier bills. */
  arrears: number;
  due: number;
}

const PRICES: Record<Trade, [least: number, most: number]> = {
  goods: [0.5, 900],
  shop: [3, 700],
  software: [1, 400],
  services: [30, 4000],
  craft: [3, 1200],
  hotel: [4, 320],
  telecom: [1, 70],
  utility: [3, 400],
  health: [9, 220],
  transport: [5, 900],
  insurance: [20, 1500],
  rent: [30, 2500],
};

export const sumOf = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);
const roundedTo = (unit: number, amount: number): number =>
  Math.sign(amount) * Math.round(Math.abs(amount) / unit) * unit;
export const percentOf = (amount: number, rate: number, unit = 1): number => roundedTo(unit, (amount * rate) / 100);

/** Whether a supplier reckons this currency with no cents. */
export const isWhole = ({ habit, country }: House, currency: string): boolean =>
  currency === country.currency && habit("whole amounts").chance(country.customs.wholeAmounts);

/** What costs one euro costs at least this much. */
export const priceLevel = ({ country }: House, currency: string): number =>
  currency === country.currency ? country.customs.leastPriceLevel : 1;

export function randomSums(
  house: House,
  random: Random,
  { kind, currency, isExport, isSettled }: { kind: string; currency: string; isExport: boolean; isSettled: boolean },
): Sums {
  const { habit, country, customs, trade, isOld } = house;
  const { salesTax, splitTax, withheldPercent } = customs;
  const level = priceLevel(house, currency);
  const unit = isWhole(house, currency) ? 100 : 1;
  const part = (amount: number, rate: number): number => percentOf(amount, rate, unit);
  const { rates } = country.market;
  const untaxed = habit("untaxed").chance(
    isOld ? 0.8 : salesTax ? 0.4 : ["health", "insurance", "rent"].includes(trade) ? 0.4 : customs.untaxed,
  );
  const zeroRated = untaxed || random.chance(isExport ? 0.55 : salesTax ? 0.15 : 0.02);
  const usual = zeroRated ? 0 : salesTax || habit("reduced").chance(0.12) ? habit("rate").pick(rates) : rates[0];
  const mixes =
    !zeroRated && !salesTax && !splitTax && random.chance(["goods", "hotel", "shop"].includes(trade) ? 0.4 : 0.14);
  const inclusive =
    !salesTax &&
    !zeroRated &&
    habit("inclusive").chance(["shop", "hotel", "transport", "telecom"].includes(trade) ? 0.5 : 0.05);
  const sign = kind === "credit-note" && habit("negative").chance(0.5) ? -1 : 1;
  const isBulk = ["goods", "craft"].includes(trade);
  const hasLineDiscounts = habit("line discounts").chance(isBulk ? 0.25 : 0.1);
  const magnitude = random.chance(country.customs.largeSums) ? random.logBetween(4, level > 5 ? 20 : 120) : 1;
  const count = random.chance(isBulk ? 0.08 : 0.02)
    ? random.int(8, 20)
    : random.pick(isBulk ? [1, 2, 2, 3, 3, 4, 5, 6] : [1, 1, 1, 2, 2, 3, 4]);
  const step = unit * random.pick(trade === "services" ? [1, 100, 500, 1000] : [1, 1, 1, 10, 50, 100]);
  const lines = Array.from({ length: count }, (): Line => {
    const quantity = random.chance(isBulk ? 0.25 : 0.65)
      ? 1
      : random.chance(trade === "shop" ? 0 : 0.15)
        ? random.int(1, 160) / 4
        : random.chance(isBulk ? 0.2 : 0.02)
          ? random.pick([10, 20, 24, 50, 100, 250, 400, 500, 1000])
          : Math.round(random.logBetween(2, isBulk ? 30 : 10));
    const price =
      (random.logBetween(...PRICES[trade]) * 100 * level * magnitude) / Math.max(1, Math.sqrt(quantity / 3));
    const unitPrice =
      count > 2 && random.chance(0.02)
        ? 0
        : Math.ceil(price / step) * step - (step === 100 && unit === 1 && trade === "shop" ? 1 : 0);
    const discount = hasLineDiscounts && random.chance(0.55) ? random.pick([2, 3, 5, 10, 10, 15, 20, 25, 30]) : 0;
    const rate = mixes ? random.pick([...rates.slice(0, 2), ...rates, ...random.maybe(0.2, () => 0)]) : usual;
    return {
      quantity: sign * quantity,
      unitPrice,
      discount,
      amount: part(sign * quantity * unitPrice, 100 - discount),
      rate,
    };
  });
  const ships = sign > 0 && random.chance(trade === "shop" ? 0.55 : isBulk ? 0.25 : 0.04);
  const postage = ships
    ? roundedTo(unit, random.pick([295, 395, 490, 495, 500, 595, 690, 750, 995, 1000, 1250, 1500, 2500, 4500]) * level)
    : 0;
  const extra = (role: Line["role"], amount: number): void =>
    void lines.push({ quantity: 1, unitPrice: amount, discount: 0, amount, rate: lines[0].rate, role });
  const shipsAsLine = habit("shipping line").chance(0.35);
  if (ships && shipsAsLine) extra("shipping", postage);
  if (sign > 0 && lines[0].amount > 1000 && random.chance(0.06))
    extra("discount", -part(lines[0].amount, random.pick([5, 10, 20, 50])));
  const shipping = shipsAsLine ? 0 : postage;
  const discountRate = random.chance(0.13) ? random.pick([2, 3, 5, 5, 10, 10, 15, 20]) : 0;
  const linesSum = sumOf(lines.map(({ amount }) => amount));
  let discount = 0;
  let taxes = [...new Set(lines.map(({ rate }) => rate))].map((rate, index): Tax => {
    const share = sumOf(lines.filter((line) => line.rate === rate).map(({ amount }) => amount));
    discount += part(share, discountRate);
    const charged = share - part(share, discountRate) + (index === 0 ? shipping : 0);
    const amount = roundedTo(unit, (charged * rate) / (inclusive ? 100 + rate : 100));
    return { rate, base: inclusive ? charged - amount : charged, amount };
  });
  const net = sumOf(taxes.map(({ base }) => base));
  if (splitTax && usual > 0 && !inclusive && random.chance(0.65)) {
    taxes = Object.entries(splitTax(usual)).map(([name, rate]) => ({ name, rate, base: net, amount: part(net, rate) }));
  }
  const direction = habit("rate order").pick([1, -1]);
  taxes = untaxed ? [] : taxes.sort((a, b) => direction * (a.rate - b.rate));
  const tax = sumOf(taxes.map(({ amount }) => amount));
  const rounds =
    tax > 0 && !inclusive && currency === country.currency && habit("rounding").chance(customs.roundedTotal);
  const total = roundedTo(rounds ? 100 : 1, net + tax);
  const isInvoice = kind === "invoice";
  const isWithheld =
    isInvoice &&
    !isSettled &&
    withheldPercent > 0 &&
    ["services", "rent", "health"].includes(trade) &&
    habit("withholding").chance(0.6);
  const deposit =
    isInvoice && random.chance(0.12)
      ? random.chance(0.5)
        ? part(total, random.pick([10, 20, 30, 40, 50]))
        : Math.floor((total * random.between(0.1, 0.8)) / 1000) * 1000
      : 0;
  const paid = isSettled ? total : isWithheld ? 0 : deposit;
  const withheld = isWithheld ? part(net, withheldPercent) : 0;
  const arrears =
    isInvoice && !paid && !withheld && random.chance(["telecom", "utility", "rent"].includes(trade) ? 0.15 : 0.01)
      ? roundedTo(unit, total * random.between(0.2, 1.2))
      : 0;
  return {
    lines,
    inclusive,
    linesSum,
    discountRate,
    discount,
    shipping,
    taxes,
    net,
    tax,
    rounding: total - net - tax,
    total,
    paid,
    withheld,
    arrears,
    due: total - paid - withheld + arrears,
  };
}
