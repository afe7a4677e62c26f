import { compact, compactText, isSameAccount, type Memory, type Party } from "@kie/memory";
import type { Pool } from "../candidates/pool-mentions.ts";
import { type Choice, choose, isStated } from "../decoding/choice.ts";
import type { Case } from "../decoding/decoded.ts";
import { claimsOf } from "./apply-party.ts";
import { isOfSchema, labelsIn, type Recollection } from "./recollect.ts";
import { SETTLED } from "./remembered.ts";

const PLAUSIBLE = 0.3;

/** The issuer's known documents, also where this one looks like none of them, as a forged one may not. */
function documentsOf(decoded: Case, memory: Memory, { history, isSure, schema }: Recollection) {
  const claims = claimsOf(decoded);
  const named = (["name", "taxId"] as const).flatMap((trait) =>
    claims[trait]
      .slice(0, 1)
      .flatMap(({ text, probability }) => (probability >= PLAUSIBLE ? memory.known(trait, text) : [])),
  );
  return [...new Set([...(isSure ? history : []), ...named.filter(isOfSchema(schema))])];
}

/** Holds a document whose account is not one that its issuer is known to have. The list of parties has the last word. */
export function checkKnownAccount(decoded: Case, memory: Memory, recalled: Recollection, party?: Party): void {
  const { fields, findings, schema } = decoded;
  const names = recalled.roles.account;
  if (!names.some((name) => fields.has(name))) return;
  const isListed = Boolean(party?.account.length);
  const documents = isListed ? [] : documentsOf(decoded, memory, recalled);
  const labels = names.flatMap((name) => labelsIn(documents, name));
  const accounts =
    party && isListed ? party.account : [...new Set(labels.flatMap((label) => (label ? String(label) : [])))];
  if (!isListed && labels.length === 0) return;
  const isKnown = ({ mention }: Pool) => accounts.some((account) => isSameAccount(account, mention.value ?? ""));
  const wasPrinted = ({ mention }: Pool) =>
    !isListed && recalled.matches.some(({ lesson }) => compactText(lesson.document).includes(compact(mention.text)));

  let isFound = false;
  for (const name of names) {
    let choice: Choice | undefined = fields.get(name);
    if (!choice || choice.checksum === false) continue;
    // Of several accounts on a page, the known one is paid into.
    const better =
      !isKnown(choice) && !isStated(choice) && (isListed || wasPrinted(choice)) && choice.rivals.find(isKnown);
    if (better) choice = choose(schema.fields[name], better, decoded.found.get(name));
    fields.set(name, choice);
    if (isKnown(choice)) {
      isFound = true;
      const isDoubted = findings.some((finding) => finding.holds && finding.fields?.includes(name));
      const mention = { ...choice.mention, confusable: false, isIllegible: false };
      if (!isDoubted) Object.assign(choice, { recalled: SETTLED, forcesReview: false, mention });
      continue;
    }
    Object.assign(choice, { forcesReview: true, recalled: undefined });
    // An account in a second form, or one that the known documents show too, is no news.
    const isUnlabelled = !isListed && accounts.length === 0 && labelsIn(documents, name).length === 0;
    if (isFound || isUnlabelled || (!isStated(choice) && wasPrinted(choice))) continue;
    const where = isListed ? "the list of parties has" : "this issuer's confirmed documents have";
    const message = `The account is ${choice.mention.value}, but ${where} ${accounts.slice(-3).join(", ") || "none"}.`;
    const lesser = findings.findIndex(({ code, fields }) => code === "memory-disagrees" && fields?.[0] === name);
    if (lesser >= 0) findings.splice(lesser, 1);
    findings.push({ code: "iban-changed", message, holds: true, fields: [name] });
    return;
  }
}
