import type { Country } from "../country.ts";

/** A country whose tills print as another's do. What belongs to that country alone is not taken over. */
export function like<Own extends Partial<Country>>(
  { wording, customs, domain, market, ...till }: Country,
  own: Own,
): Country & Own {
  return { ...till, ...own };
}
