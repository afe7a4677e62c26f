import { FAMILIES } from "../../page/fonts.ts";
import type { Text } from "../../page/text.ts";
import type { Row } from "../../page/typeset.ts";
import { centre, type Till } from "../till.ts";

function name(till: Till): Row[] {
  const { random, shop } = till;
  const formal = random.chance(shop.country.formal ?? 0.08);
  const text = formal ? `${shop.name} ${shop.expand(shop.country.legalForm)}` : shop.name;
  const company = { text, field: "company" };
  if (random.chance(0.25)) {
    const family = random.pick([...FAMILIES.display, ...FAMILIES.proportional]);
    const type = { family, size: random.between(1.5, 3.2), bold: random.chance(0.4), inverse: random.chance(0.1) };
    return [{ cells: [centre(company)], type, framed: random.chance(0.08) }, { height: random.between(0, 1) }];
  }
  const stars = random.chance(0.05) ? shop.expand("*|**|***|==") : "";
  const branch = random.chance(0.08) ? shop.expand(" #{9999}| - {city}| ~~~~") : "";
  return [till.line([stars, " ", company, branch, " ", stars], till.emphasis(0.55))];
}

export function address(till: Till): Row[] {
  const { random, shop } = till;
  const lines = shop.expand(shop.country.address).split(";");
  const joined = random.chance(0.18)
    ? [lines.join(random.pick([", ", ", ", " - ", " "])).replaceAll(",,", ",")]
    : lines;
  return joined.slice(0, random.chance(0.05) ? 1 : undefined).map((text) => till.line({ text, field: "address" }));
}

function contacts(till: Till): Text[] {
  const { random, shop } = till;
  const rest = [
    ...random.maybe(0.22, () => shop.expand("{web}")),
    ...random.maybe(shop.country.taxAdded === 1 ? 0.1 : 0.55, () => shop.expand(shop.country.taxId)),
    ...random.maybe(0.06, () => shop.expand("Fax[:|] {phone}")),
    ...random.maybe(0.12, () => till.several("slogan", 1, 1)),
  ];
  return [...random.maybe(0.78, () => shop.expand(`[${shop.wording.phone}]{phone}`)), ...random.shuffle(rest)];
}

/** Who is selling: logo, name, address and contacts. */
export function header(till: Till, options: { address: boolean }): Row[] {
  const { random, shop } = till;
  const details = contacts(till).map((text) => till.line(text));
  const early = details.splice(0, random.chance(0.12) ? 1 : 0);
  return [
    ...random.maybe<Row>(0.2, () => ({ shape: "emblem", height: random.between(3, 8) })),
    ...random.maybe(0.04, () => till.line(till.say("title"), till.emphasis(0.5))),
    ...random.maybe(0.03, () => till.several("notes", 1, 2).map((text) => till.line(text))),
    ...random.maybe(0.1, () => till.line(till.say("welcome"))),
    ...name(till),
    ...random.maybe(0.18, () => till.line(till.say("slogan"))),
    ...random.maybe(0.05, () => till.line(shop.expand("{city}|{coined} [Center|Plaza|Mall]"))),
    ...early,
    ...(options.address ? address(till) : []),
    ...details,
    ...random.maybe(0.25, () => [...till.divider(), till.line(till.say("title"), till.emphasis(0.5))]),
  ];
}
