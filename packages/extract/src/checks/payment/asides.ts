import { typeOf } from "@kie/document";
import type { Pool } from "../../candidates/pool-mentions.ts";
import type { Case } from "../../decoding/decoded.ts";
import { isRounded } from "../rounding.ts";
import { currenciesOf } from "./check-currency.ts";
import { isDiscount } from "./find-deduction.ts";

const sizeOf = ({ mention }: Pool): number => Math.abs(Number(mention.value ?? Number.NaN));

/** What was added or taken off to make the total round. */
const isRoundingOf = (total: Pool, pool: Pool): boolean =>
  sizeOf(pool) > 0 && isRounded(sizeOf(total), sizeOf(total) + sizeOf(pool));

/** A discount for paying early, or what it would leave. */
function isOffer({ document }: Case, total: Pool, pool: Pool): boolean {
  const { page, start, words } = pool.mention;
  const sizes = [sizeOf(pool), sizeOf(total) - sizeOf(pool)].filter((size) => size > 0);
  return words.length > 0 && isDiscount(document, sizeOf(total), { page, index: start, sizes });
}

/** It is printed with another currency than the total is, or than the document's. */
function isConverted({ document, fields, schema }: Case, total: Pool, pool: Pool): boolean {
  const unit = [...fields].find(([name]) => typeOf(schema.fields[name]).isUnit)?.[1].mention.value;
  const [own, signed] = [pool, total].map(({ mention }) => currenciesOf(document, mention));
  const wanted = signed.length > 0 ? signed : [unit ?? []].flat();
  return own.length > 0 && wanted.length > 0 && !own.some((code) => wanted.includes(code));
}

/** Whether an amount by the total leaves the sum to pay as it is: a rounding, a discount offer or a second currency. */
export function isAside(decoded: Case, total: Pool, pool: Pool): boolean {
  const [size, whole] = [sizeOf(pool), sizeOf(total)];
  const isRounding = isRounded(size, whole) || isRounded(whole, size) || isRoundingOf(total, pool);
  return isRounding || isOffer(decoded, total, pool) || isConverted(decoded, total, pool);
}

/** Takes an amount due that is only such an amount for absent, with the deduction that would lead to it. */
export function dropAsides(decoded: Case): void {
  const { fields, schema } = decoded;
  const { total: totalName = "", due: name = "" } = schema.payment ?? {};
  const [total, due] = [fields.get(totalName), fields.get(name)];
  if (!total || !due || sizeOf(due) === sizeOf(total) || (due.source && due.source !== "derived")) return;
  const deductions = (schema.arithmetic ?? []).flatMap(({ equals, subtract = [] }) =>
    equals === name ? subtract : [],
  );
  const taken = deductions.flatMap((term) => fields.get(term) ?? []);
  // A printed deduction and a printed balance show that the discount was taken.
  if (!due.source && taken.length > 0) return;
  const isAsideOf = (pool: Pool) =>
    isRoundingOf(total, pool) || isOffer(decoded, total, pool) || isConverted(decoded, total, pool);
  const isReported = deductions.some((term) => fields.has(term) && !schema.fields[term].hidden);
  if (isReported || !(due.source ? taken : [due]).every(isAsideOf)) return;
  for (const term of [name, ...deductions]) fields.delete(term);
}
