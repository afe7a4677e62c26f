import type { Candidate, Document, Schema } from "@kie/document";
import type { Memory, PartyMatch } from "@kie/memory";
import { type ResolveOptions, resolveDocument } from "../resolve-fields.ts";
import type { Result, Verdict } from "../result/result.ts";
import type { Advice } from "./advice.ts";
import { applyConstants, applyNameByTaxId } from "./apply-constants.ts";
import { applyParty } from "./apply-party.ts";
import { checkKnownAccount } from "./check-known-account.ts";
import { compareStatus, isDismissed } from "./compare-status.ts";
import { compareValues } from "./compare-values.ts";
import { followHabits } from "./follow-habits.ts";
import { checkDuplicate } from "./known-duplicate.ts";
import { checkOwn, withoutOwn } from "./own-company.ts";
import { labelsIn, recollect } from "./recollect.ts";
import { weighPlaces } from "./weigh-places.ts";

/** `resolveDocument`, with known documents and listed parties as further evidence. */
export function resolveWithMemory(
  memory: Memory,
  document: Document,
  proposed: readonly Candidate[],
  modelSchema: Schema,
  options: ResolveOptions = {},
): Verdict & Pick<Result, "party" | "known"> {
  const recalled = recollect(memory, document, modelSchema);
  const { schema, matches } = recalled;
  const ownOf = (name: string) => proposed.filter(({ field }) => field === name);
  const weighed = new Map(
    Object.keys(schema.fields)
      .filter((name) => name !== schema.payment?.status && labelsIn(matches, name).length > 0)
      .map((name) => [name, weighPlaces(recalled, name, ownOf(name))]),
  );
  const all = [
    ...proposed.filter(({ field }) => !weighed.has(field)),
    ...[...weighed.values()].flatMap((one) => one.candidates),
  ];
  const { candidates, isOutgoing } =
    memory.own.length > 0 ? withoutOwn(memory.own, document, schema, all) : { candidates: all, isOutgoing: false };

  let match: PartyMatch | undefined;
  const advice: Advice = {
    settler: (settle) => followHabits(recalled, settle),
    isDismissed: (notice) => isDismissed(recalled, notice),
    beforeChecks(decoded) {
      applyConstants(decoded, recalled, weighed);
      applyNameByTaxId(decoded, memory, recalled);
      match = applyParty(decoded, memory);
    },
    afterChecks(decoded) {
      if (memory.own.length > 0) checkOwn(decoded, memory.own, isOutgoing);
      compareValues(decoded, recalled, weighed);
      compareStatus(decoded, recalled);
      checkKnownAccount(decoded, memory, recalled, match?.party);
      decoded.findings.push(...memory.faults.map((fault) => ({ ...fault, holds: true })));
    },
  };
  const { warnings, fields, ...verdict } = resolveDocument(document, candidates, schema, options, advice);
  const party = match && !match.doubt && { id: match.party.id, name: match.party.name[0] };
  const found = { ...(party && { party }), ...(matches.length > 0 && { known: matches.map(({ name }) => name) }) };
  return checkDuplicate({ ...verdict, warnings, ...found, fields }, memory, document, schema);
}
