import type { Random } from "../random.ts";
import { roundTo } from "./formula.ts";
import type { Range, Settings } from "./template.ts";

export interface Item {
  quantity: number;
  unitPrice: number;
  amount: number;
  rate: number;
}

export interface Taxed {
  rate: number;
  base: number;
  tax: number;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Mostly near the low end, as counts and prices are. */
export function drawFrom({ low, high, decimals }: Range, random: Random): number {
  const step = 10 ** -decimals;
  const drawn = random.logBetween(low + step, high + 2 * step) - step;
  return roundTo(Math.min(high, Math.floor(drawn / step) * step), decimals);
}

export function randomItems(settings: Settings, rates: number[], decimals: number, random: Random): Item[] {
  const { price } = settings;
  const [usualRate, isMixed, sign] = [random.pick(rates), random.chance(0.3), random.pick(settings.signs)];
  const [roundShare, endsInNines] = [random.pick([0, 0, 0.5, 1]), random.chance(0.25)];
  const priceDecimals = Math.max(decimals, price.decimals);
  return Array.from({ length: Math.max(1, drawFrom(settings.items, random)) }, () => {
    let unitPrice = drawFrom({ ...price, decimals: priceDecimals }, random) || price.high;
    if (unitPrice > 3 && price.low < price.high && random.chance(roundShare)) {
      unitPrice = roundTo(Number(unitPrice.toPrecision(unitPrice < 10 ? 1 : 2)) - (endsInNines ? 0.01 : 0), decimals);
    }
    const quantity = sign * (drawFrom(settings.quantity, random) || settings.quantity.high);
    const rate = isMixed ? random.pick(rates) : usualRate;
    return { quantity, unitPrice, rate, amount: roundTo(quantity * unitPrice, decimals) };
  });
}

export function taxed(price: number, rate: number, isGross: boolean, decimals: number): Taxed {
  const tax = roundTo((price * rate) / (isGross ? 100 + rate : 100), decimals);
  return { rate, tax, base: isGross ? roundTo(price - tax, decimals) : price };
}

/** Shares `whole` among the items' rates, in proportion to their amounts. */
export function taxesOf(items: Item[], whole: number, isGross: boolean, decimals: number): Taxed[] {
  const rates = [...new Set(items.map(({ rate }) => rate))];
  const amountAt = (rate: number): number => sum(items.map((item) => (item.rate === rate ? item.amount : 0)));
  const zoom = whole / (sum(rates.map(amountAt)) || 1);
  const others = rates.slice(1).map((rate) => roundTo(amountAt(rate) * zoom, decimals));
  const shares = [roundTo(whole - sum(others), decimals), ...others];
  return rates.map((rate, index) => taxed(shares[index], rate, isGross, decimals));
}
