import currencyCodes from "currency-codes";

/** How many decimals ISO 4217 gives a currency. */
export const minorUnits = (currency: string): number | undefined => currencyCodes.code(currency)?.digits;

/** A typed amount with this many decimals, or with more if they aren't zeros. It is never rounded. */
export function withDecimals(amount: string, decimals: number): string {
  const [units, printed = ""] = amount.split(".");
  const fraction = printed.replace(/(?<!0)0+$/, "").padEnd(decimals, "0");
  return (fraction ? `${units}.${fraction}` : units).replace(/^-(?=[0.]+$)/, "");
}
