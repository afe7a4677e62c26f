import { alternatives } from "../../expand.ts";
import { type Block, beside, blank, figure, fit, framed, stack } from "../../page/block.ts";
import { FAMILIES } from "../../page/fonts.ts";
import type { Text } from "../../page/text.ts";
import type { Desk, Fact } from "../desk.ts";
import { type Party, randomParty } from "../house.ts";
import { stating } from "../notation.ts";

export function vatIdText({ has, customs }: Desk, { vatId: id = "", writtenVatId }: Party): string {
  if (writtenVatId) return writtenVatId;
  if (/^(IT|ES|GB)/.test(id) && has("bare VAT id", customs.bareVatId)) return id.slice(2);
  if (id.startsWith("CHE") || !has("spaced VAT id", customs.spacedVatId)) return id;
  if (/^(NL|BE)/.test(id))
    return id.replace(/^NL(....)(..)(...)/, "NL$1.$2.$3.").replace(/^BE(....)(...)/, "BE $1.$2.");
  return has("VAT id in threes", 0.6) ? id.replace(/(?<=.{2})(?=(\d{3}){1,3}$)/g, " ") : id.replace(/^[A-Z]{2}/, "$& ");
}

/** The supplier's VAT number as a list, which is empty if it has none. */
export function supplierVat(desk: Desk): Fact[] {
  const { vatId } = desk.supplier;
  if (!vatId || !desk.has("VAT id", desk.deal.taxes.length > 0 ? 0.9 : 0.4)) return [];
  return [
    [desk.label("vatId"), stating(vatIdText(desk, desk.supplier), desk.isPurchase ? "buyerVatId" : "supplierVatId")],
  ];
}

export function buyerVat(desk: Desk, key: "vatId" | "buyerVatId"): Fact[] {
  const { buyer, isExport } = desk.deal;
  const chance = isExport ? 0.85 : desk.customs.buyerVatId;
  if (!buyer.vatId || buyer.isPerson || desk.isPurchase || !desk.has("buyer's VAT id", chance)) return [];
  return [[desk.label(key), stating(vatIdText(desk, buyer), "buyerVatId")]];
}

export function contacts(desk: Desk): Fact[] {
  const { supplier, has, label, say, isOld } = desk;
  const bare = has("bare contacts", 0.3);
  const all: [number, Fact][] = [
    [0.6, [label("phone"), supplier.phone]],
    [0.18, ["Fax", supplier.phone.replace(/\d\d$/, say("~~"))]],
    [
      isOld ? 0 : 0.5,
      [bare ? "" : say("E-Mail|Email|E-mail|Mail|E"), `${say(desk.wording.mailbox)}@${supplier.domain}`],
    ],
    [isOld ? 0 : 0.35, [bare ? "" : say("Web|Internet|Website||"), `www.${supplier.domain}`]],
  ];
  return all.filter(([chance], index) => has(`contact ${index}`, chance)).map(([, fact]) => fact);
}

/** Official numbers. The first of a market's is the one that it prints most. */
export function registry(desk: Desk, most: number): Fact[] {
  const habit = desk.habit("registry");
  const [first, ...rest] = alternatives(desk.country.market.registry);
  if (habit.chance(desk.customs.buyerRegistry))
    return [first, ...habit.shuffle(rest)].slice(0, most).flatMap((pattern) => desk.facts(pattern));
  const patterns = habit.shuffle([first, ...rest]);
  return patterns.slice(0, habit.int(Math.max(0, most - 2), most)).flatMap((pattern) => desk.facts(pattern));
}

export const supplierName = (desk: Desk): Text => desk.slots.supplier?.() ?? "";

/** Lines of the issuer's address. It is the supplier's, except on a purchase order. */
export const ownAddress = ({ isPurchase, supplier }: Desk, lines = supplier.address): Text[] =>
  isPurchase ? lines : lines.map((line) => stating(line, "supplierAddress"));

/** Labels a logo that drops the legal form, until it is known whether the whole name stands elsewhere. */
export const BRAND = "brand";

/** Whether a supplier with no block of its own is named only in a picture. */
export const isNameless = (desk: Desk): boolean => desk.naming === "usual" && desk.has("nameless", 0.12);

/** A picture, with or without the brand's name as text. */
export function logo(desk: Desk): Block {
  const habit = desk.habit("logo");
  const emblem = figure("emblem", 5, 5);
  if (habit.chance({ usual: 0.55, logo: 0, footer: 0.4 }[desk.naming]) || isNameless(desk))
    return habit.chance(0.6) ? emblem : blank(10, 4);
  const { brand } = desk.supplier;
  const isShort = brand.length < desk.supplier.name.length;
  const fields = desk.isPurchase ? (isShort ? [] : ["buyerName"]) : [isShort ? BRAND : "supplierName"];
  const name = stating(
    habit.pick([brand, brand, brand, brand.toUpperCase(), brand.toUpperCase(), brand.toLowerCase()]),
    ...fields,
  );
  const mark = desk.text(name, {
    size: habit.between(1.3, 3),
    bold: true,
    width: desk.width * 0.45,
    ...(habit.chance(0.3) && { family: habit.pick(FAMILIES.display) }),
  });
  const slogan = habit.maybe(0.25, () => desk.text(desk.say(desk.wording.slogan), { size: 0.85 }));
  return beside([...habit.maybe(0.4, () => emblem), stack([mark, ...slogan])], 1);
}

export function supplierBlock(desk: Desk, align: number, withVat: boolean, bank: Fact[], isPaired: boolean): Block {
  const { supplier, text, lines } = desk;
  const habit = desk.habit("supplier block");
  const look = { align, width: desk.width * 0.48 };
  const heading = habit.maybe(isPaired ? 1 : 0.14, () =>
    text([desk.label(desk.isPurchase ? "buyer" : "supplier"), desk.colon], { ...look, bold: true }),
  );
  const type = { bold: habit.chance(0.7), size: habit.pick([1, 1, 1, 1.2, 1.5, 1.9]) };
  const name = fit(
    text(desk.naming === "usual" ? supplierName(desk) : "", { ...look, ...type, width: look.width * type.size }),
    look.width,
  );
  const address = [
    ...habit.maybe(0.1, () => desk.say(`{person}|${desk.wording.slogan}`)),
    ...ownAddress(desk, [
      ...(habit.chance(0.2) ? [supplier.address.join(habit.pick([", ", " - ", " · "]))] : supplier.address),
      ...habit.maybe(0.25, () => supplier.countryName),
    ]),
  ];
  const facts = [
    ...(habit.chance(0.6) ? contacts(desk) : []),
    ...(withVat ? [...registry(desk, 1), ...supplierVat(desk)] : []),
    ...bank,
  ];
  return stack(
    [...heading, name, lines([...address, ...facts.map(desk.inline)], { ...look, size: habit.pick([1, 1, 0.88]) })],
    0,
    align,
  );
}

export function buyerBlock(
  desk: Desk,
  align: number,
  { withSender, withVat, headed }: { withSender: boolean; withVat: boolean; headed: boolean },
): Block {
  const { deal, text, random, wording, supplier } = desk;
  const { buyer } = deal;
  const habit = desk.habit("buyer block");
  const look = { align, width: desk.width * 0.45 };
  const separator = habit.pick([" · ", " - ", ", ", " | ", " • ", " * "]);
  const [isFramed, isAside, bold, shouts] = habit.chances([0.15, desk.isOld ? 0.6 : 0.12, 0.4, 0.12]);
  const cased = (line: string): string => (shouts ? line.toUpperCase() : line);
  const name = stating(cased(buyer.name), desk.isPurchase ? "supplierName" : "buyerName");
  const contact = !buyer.isPerson && random.chance(0.35) ? [cased(desk.say(wording.attention, random))] : [];
  const honorific = buyer.isPerson && random.chance(0.4) ? desk.say(wording.honorific, random) : "";
  const names: Text[] =
    honorific && desk.customs.honorificAbove && random.chance(0.6)
      ? [honorific, name]
      : random.chance(0.2)
        ? [...contact, name]
        : [[honorific && `${honorific} `, name], ...contact];
  const after = [
    ...habit.maybe(0.07, () => [[desk.label("customerNbr", "block"), desk.fill("<customerNbr>")] as Fact]),
    ...(buyer.isPerson || deal.isExport
      ? []
      : habit.maybe(desk.customs.buyerRegistry, () =>
          desk.facts(alternatives(desk.country.market.registry)[0], random),
        )),
    ...(withVat ? buyerVat(desk, habit.chance(0.75) ? "vatId" : "buyerVatId") : []),
    ...habit.maybe(0.1, () => [[desk.label("phone"), buyer.phone] as Fact]),
  ].map(desk.inline);
  const address = [...buyer.address, ...(deal.isExport || habit.chance(0.22) ? [buyer.countryName] : [])].map((line) =>
    stating(cased(line), ...(desk.isPurchase ? ["supplierAddress"] : [])),
  );
  // The addressee may be the most prominent name on the page.
  const size = habit.chance(0.2) ? habit.between(1.15, 1.7) : 1;
  const body = stack(
    [
      desk.lines(names, { ...look, size, bold: bold || size > 1 }),
      desk.lines(
        [
          ...address,
          ...habit.maybe(0.08, () => `${desk.say("{first}", random).toLowerCase()}@${buyer.domain}`),
          ...after,
        ],
        look,
      ),
    ],
    0,
    align,
  );
  const heading = headed
    ? text([desk.label(desk.isPurchase ? "supplier" : "buyer"), desk.colon], { ...look, bold: true })
    : blank();
  const block = headed && isAside ? beside([heading, body], 2) : stack([heading, body], 0.3, align);
  const sender =
    withSender && desk.naming !== "logo"
      ? text([supplierName(desk), separator, ownAddress(desk, [supplier.address.join(separator)])], {
          size: 0.72,
          width: desk.width * 0.55,
        })
      : blank();
  return stack([sender, isFramed ? framed(block) : block], 1);
}

/** Where the goods went. The name there is not labelled, even if it is the buyer's. */
export function shipToBlock(desk: Desk, headed: boolean): Block {
  const { random, deal } = desk;
  const party = random.chance(0.6) ? deal.buyer : randomParty(desk.country, random, { isPerson: random.chance(0.5) });
  const look = { width: desk.width * 0.36 };
  return stack(
    [
      desk.text(headed ? [desk.label("shipTo"), desk.colon] : "", { ...look, bold: true }),
      desk.lines([party.name, ...party.address], look),
    ],
    0.3,
  );
}

/** The clerk to ask, who is neither party. */
export function contactBlock(desk: Desk): Block {
  const look = { width: desk.width * 0.4 };
  const name = desk.say("{person}");
  const details = [
    desk.has("clerk's name", 0.3) ? desk.inline([desk.wording.name.split("|")[0], name]) : name,
    ...contacts(desk).map(desk.inline),
  ];
  return stack([
    desk.text([desk.label("contact", "block"), desk.colon], { ...look, bold: true }),
    desk.lines(details, look),
  ]);
}
