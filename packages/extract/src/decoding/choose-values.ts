import type { Field, Schema } from "@kie/document";
import { unprinted } from "../candidates/mention.ts";
import type { Pool } from "../candidates/pool-mentions.ts";
import { resultsOf, termsOf } from "./arithmetic/apply-rule.ts";
import { chooseJointly, type Option, optionOf } from "./arithmetic/choose-jointly.ts";
import { choicesOf, isRecordRule } from "./arithmetic/scope.ts";
import { formatSum, termFrom } from "./arithmetic/term.ts";
import { type Choices, checksumOf, choose, type Findings } from "./choice.ts";
import type { Decoded } from "./decoded.ts";

/** Below this, a field that isn't required is taken to be absent. */
export const MIN_PROBABILITY = 0.2;
/** No model is so sure of a field that arithmetic can't show it to be wrong. */
const MIN_DOUBT = 0.01;

const LIKELY = 0.5;

const FAINT = 0.03;

/** Digits that fail their checksum are most often something else, as a product's size is no IBAN. Few pass it by chance. */
function floorFor(field: Field, pool: Pool, floor: number): number {
  const checksum = checksumOf(field, pool);
  return checksum === undefined ? floor : checksum ? Math.min(floor, FAINT) : LIKELY;
}

/** Several deductions, such as two deposits, as one amount: each value once, or as often as it is printed. */
function sumsOf(name: string, pools: Pool[]): Pool[] {
  const sure = pools.filter(({ probability }) => probability >= 0.5);
  const each = sure.flatMap((pool) => pool.places.filter(({ probability }) => probability >= 0.5).map(() => pool));
  return [sure, each].flatMap((parts, index) => {
    const term = termFrom(parts);
    if (!term || term.count < 2 || Number.isNaN(term.size)) return [];
    const mention = unprinted(name, formatSum(term.size, term.decimals));
    return [{ probability: sure[0].probability / (1 + index), mention, places: [], source: "derived" as const }];
  });
}

/** Chooses each single field's value: alone, or jointly with the others where the schema's arithmetic binds them. */
export function chooseValues(found: Map<string, Findings>, groups: Decoded["groups"], schema: Schema): Choices {
  const rules = (schema.arithmetic ?? []).filter((rule) => !isRecordRule(rule, schema));
  const bound = new Set(rules.flatMap((rule) => [...resultsOf(rule), ...termsOf(rule)]));
  const chosen = new Map<string, Pool>();
  const options = new Map<string, Option[]>();
  for (const [name, { pools, fallback }] of found) {
    const field = schema.fields[name];
    const { required, hidden, floor = MIN_PROBABILITY } = field;
    const certain = pools.length > 0 && ((required && field.floor === undefined) || fallback);
    if (bound.has(name)) {
      const deducted = hidden && rules.some(({ subtract }) => subtract?.includes(name));
      const doubt = Math.max(MIN_DOUBT, 1 - (pools[0]?.probability ?? 0));
      const absent = certain ? [] : [{ score: Math.log((doubt * floor) / (1 - floor)) }];
      options.set(name, [...[...(deducted ? sumsOf(name, pools) : []), ...pools].map(optionOf), ...absent]);
    } else if (certain || pools.some((pool) => pool.probability >= floorFor(field, pool, floor))) {
      chosen.set(name, pools[0]);
    }
  }
  const columns = new Map([...bound].map((name) => [name, termFrom(choicesOf({ fields: new Map(), groups }, name))]));
  const joint = chooseJointly(options, rules, (name) => columns.get(name));
  return new Map(
    [...chosen, ...joint].map(([name, pool]) => [name, choose(schema.fields[name], pool, found.get(name))]),
  );
}
