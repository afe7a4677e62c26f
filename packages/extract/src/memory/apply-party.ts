import {
  type Claims,
  isLikeName,
  KEYS,
  type Memory,
  matchParty,
  type PartyMatch,
  rolesOf,
  type Trait,
} from "@kie/memory";
import { isStated } from "../decoding/choice.ts";
import type { Case } from "../decoding/decoded.ts";
import { currenciesOn } from "./apply-constants.ts";
import { disagree, SETTLED, setConstant } from "./remembered.ts";

const LIKELY = 0.5;

/** What was taken for the issuer's name, tax ID and accounts, the chosen values first. */
export function claimsOf({ schema, fields }: Case): Claims {
  const roles = rolesOf(schema);
  const claims = (trait: Trait) =>
    roles[trait]
      .flatMap((name) => fields.get(name) ?? [])
      .flatMap((choice) => [choice, ...choice.rivals])
      .map(({ mention, probability }) => ({ text: mention.value ?? mention.text, probability }));
  return { name: claims("name"), taxId: claims("taxId"), account: claims("account") };
}

/** A listed currency settles a sign and fills a gap. It doesn't overrule what is printed. */
function settleCurrency(decoded: Case, name: string, value: string): void {
  const read = decoded.fields.get(name);
  if (isStated(read)) return;
  const signs = currenciesOn(decoded.document);
  const printed = read && !read.source && read.mention.readings.includes(value) ? read : undefined;
  const isNamed = signs.some((codes) => codes.length === 1 && codes[0] !== value && codes[0] === read?.mention.value);
  if (
    read &&
    read.mention.value !== value &&
    (isNamed || (!printed && read.source !== "derived" && read.probability >= LIKELY))
  ) {
    disagree(
      decoded,
      name,
      `${name} is ${read.mention.value ?? read.mention.text}, but the list of parties has ${value}.`,
    );
    return;
  }
  const isSure = printed !== undefined || read?.recalled !== undefined || signs.every((codes) => codes.includes(value));
  setConstant(decoded, name, value, { source: "parties", isSure, printed });
}

/** Finds the issuer in the list of parties, which then settles its name and its currency. */
export function applyParty(decoded: Case, { parties }: Memory): PartyMatch | undefined {
  const { schema, fields, findings, document } = decoded;
  const roles = rolesOf(schema);
  const [name] = roles.name;
  const match = parties && name !== undefined ? matchParty(parties, document, claimsOf(decoded)) : undefined;
  if (!match) return undefined;
  const { party, doubt } = match;
  if (doubt) {
    const message = `This may be from ${JSON.stringify(party.name[0])}${party.id ? ` (${party.id})` : ""}, but ${doubt}.`;
    findings.push({ code: "party-in-doubt", message, holds: true, fields: [name] });
    return match;
  }
  const read = fields.get(name);
  const printed = read && party.name.some((own) => isLikeName(own, read.mention.text)) ? read : undefined;
  setConstant(decoded, name, party.name[0], { source: "parties", isSure: true, printed });
  for (const currency of party.currency ? roles.currency : []) settleCurrency(decoded, currency, party.currency ?? "");
  const taxId = fields.get(roles.taxId[0]);
  if (taxId && party.taxId.map(KEYS.taxId).includes(KEYS.taxId(taxId.mention.value ?? ""))) {
    Object.assign(taxId, { recalled: SETTLED, mention: { ...taxId.mention, confusable: false, isIllegible: false } });
  }
  return match;
}
