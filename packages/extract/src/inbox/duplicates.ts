import { distance } from "fastest-levenshtein";
import type { Result } from "../result/result.ts";
import { held } from "./held.ts";
import { type Clue, type Identity, shareKey } from "./identity.ts";
import { nameOf, type Outcome } from "./outcome.ts";

const LIKELY = 0.5;
const SURE = 0.9;
/** The share of a name's letters that OCR may get wrong. */
const MISREAD = 0.15;

const isAt = (least: number, ...clues: (Clue | undefined)[]) => clues.every((clue) => (clue?.confidence ?? 0) >= least);
const differ = (a?: Clue, b?: Clue) => isAt(LIKELY, a, b) && !shareKey(a, b);

/** One may be misread, or lack the other's legal form or first word. */
function isSameName(a: string, b: string): boolean {
  const [short, long] = [a, b].sort((one, other) => one.length - other.length);
  if (short.length >= 3 && ` ${long} `.includes(` ${short} `)) return true;
  const [x, y] = [short, long].map((name) => name.replaceAll(" ", ""));
  return distance(x, y) <= MISREAD * y.length;
}

function haveSameIssuer(a: Identity, b: Identity): boolean {
  return (
    shareKey(a.account, b.account) || Boolean(a.issuer && b.issuer && isSameName(a.issuer.keys[0], b.issuer.keys[0]))
  );
}

/**
 * Whether two documents are one, although either may be a scan: they have the same issuer, number and total. The date
 * stands in for a number or an issuer that was not read well.
 */
export function isDuplicate(a: Identity, b: Identity): boolean {
  if (((a.total || b.total) && !shareKey(a.total, b.total)) || differ(a.kind, b.kind)) return false;
  const [sameIssuer, sameDate] = [haveSameIssuer(a, b), shareKey(a.date, b.date)];
  if (shareKey(a.number, b.number)) {
    // An unsure number on two dates is more likely the customer's, on a monthly bill.
    if (sameIssuer) return !differ(a.date, b.date) || (isAt(SURE, a.number, b.number) && Boolean(a.total));
    return sameDate && !isAt(LIKELY, a.issuer, b.issuer);
  }
  if (!a.total || differ(a.number, b.number) || !sameDate) return false;
  const [times, others] = [a.times, b.times];
  if (
    times &&
    others &&
    !times.every((time) => others.includes(time)) &&
    !others.every((time) => times.includes(time))
  ) {
    return false;
  }
  return sameIssuer || (Boolean(times && others) && !isAt(LIKELY, a.issuer, b.issuer));
}

/** The result, held with the warning that names the document which it repeats. */
export function asDuplicate<Own extends Pick<Result, "status" | "warnings">>(
  result: Own,
  identity: Identity,
  other: string,
): Own {
  const { issuer, number, date, total } = identity;
  const fields = [issuer, number ?? date, total].flatMap((clue) => clue?.field ?? []);
  return held(result, { code: "duplicate", message: `This seems to be the same document as "${other}".`, fields });
}

/** The documents that have been seen. It keeps a few hundred bytes of each. */
export interface Duplicates {
  /** Remembers a document, under the name that a warning is to give. */
  add(name: string, identity?: Identity): void;
  /** The name of the first remembered document that this one repeats. */
  find(identity: Identity): string | undefined;
  /** Gives the outcome back, held with the warning `duplicate` if it repeats a document. Any other is remembered. */
  check(outcome: Outcome, identity?: Identity): Outcome;
}

export function createDuplicates(): Duplicates {
  const seen = new Map<string, { name: string; identity: Identity }[]>();
  const keysOf = ({ total, number }: Identity) => (total ?? number)?.keys ?? [];

  function add(name: string, identity: Identity = {}): void {
    for (const key of keysOf(identity)) seen.get(key)?.push({ name, identity }) ?? seen.set(key, [{ name, identity }]);
  }

  function find(identity: Identity): string | undefined {
    const alike = keysOf(identity).flatMap((key) => seen.get(key) ?? []);
    return alike.find((other) => isDuplicate(identity, other.identity))?.name;
  }

  return {
    add,
    find,
    check(outcome, identity) {
      if ("error" in outcome || !identity) return outcome;
      const other = find(identity);
      // It may be a known document's already.
      if (other !== undefined && outcome.warnings.some(({ code }) => code === "duplicate")) return outcome;
      if (other !== undefined) return asDuplicate(outcome, identity, other);
      add(nameOf(outcome), identity);
      return outcome;
    },
  };
}
