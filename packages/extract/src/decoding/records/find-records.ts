import {
  type Candidate,
  type Document,
  type Field,
  type Schema,
  type Settler,
  spanFields,
  typeOf,
} from "@kie/document";
import { readMention } from "../../candidates/mention.ts";
import { withWholeNumber } from "../../candidates/whole-number.ts";
import { withAside } from "../../candidates/with-aside.ts";
import { resultsOf } from "../arithmetic/apply-rule.ts";
import { chooseJointly, optionOf } from "../arithmetic/choose-jointly.ts";
import { type Choice, type Choices, choose, type Findings, gatherFindings } from "../choice.ts";
import type { Decoded } from "../decoded.ts";
import { type Cells, cutRecords } from "./cut-records.ts";
import { findPieces, layOut, type Piece } from "./find-pieces.ts";
import { mergeRepeats } from "./merge-repeats.ts";
import { orderPieces } from "./order-pieces.ts";

/** A record none of whose cells is this probable is taken for noise. */
const MIN_RECORD = 0.5;

const spanOf = ({ field, page, start, end, probability }: Candidate) => ({ field, page, start, end, probability });

/** A cell that may be another record's is no more than an even bet, however sure the model is of its words. */
function withDoubts(record: Choices, doubted: Set<string>): Choices {
  const doubt = (choice: Choice) => ({ ...choice, probability: choice.probability / 2, forcesReview: true });
  return new Map(Array.from(record, ([name, choice]) => [name, doubted.has(name) ? doubt(choice) : choice]));
}

/** Each group's records, in the document's order. */
export function findRecords(
  document: Document,
  candidates: readonly Candidate[],
  schema: Schema,
  settle: Settler,
): Decoded["groups"] {
  const tagged = candidates.filter(({ field }) => !Object.hasOwn(schema.fields, field));
  const layout = layOut(document, new Set(tagged.map(({ page }) => page)));

  function weigh(field: Field, pieces: Piece[]): Findings {
    const [first, ...rest] = pieces.map(spanOf);
    const probability = Math.min(...pieces.map((piece) => piece.probability));
    const readSpan = (span: Candidate) => ({
      probability: span.probability,
      mention: readMention(document, field, span, settle, { continued: rest, cell: true }),
    });
    // A rival to one line of a wrapped cell is no reading of the whole.
    const rivals = rest.length > 0 || pieces[0].tail ? [] : pieces[0].rivals;
    const spans = [{ ...first, probability }, ...rivals].flatMap((span) =>
      typeOf(field).isNumber ? withWholeNumber(document, span, { cell: true, others: rivals }) : span,
    );
    return gatherFindings(
      field,
      spans.map(readSpan).flatMap((reading) => withAside(document, field, reading)),
    );
  }

  function read(cells: Cells, fields: Record<string, Field>): Choices {
    const found = new Map<string, Findings>();
    const amount = [...cells].find(([name]) => typeOf(fields[name]).isNumber)?.[1];
    for (const [name, field] of Object.entries(fields)) {
      // Where a word has one tag, the sign in `$9.00` is tagged as the amount.
      const pieces = cells.get(name) ?? (typeOf(field).isUnit ? amount : undefined);
      const findings = pieces && weigh(field, pieces);
      if (findings?.pools.length) found.set(name, findings);
    }
    const rules = (schema.arithmetic ?? []).filter((rule) => Object.hasOwn(fields, resultsOf(rule)[0]));
    const options = Array.from(found, ([name, { pools }]) => {
      return [name, (typeOf(fields[name]).isNumber ? pools : [pools[0]]).map(optionOf)] as const;
    });
    const chosen = chooseJointly(new Map(options), rules);
    return new Map(Array.from(chosen, ([name, pool]) => [name, choose(fields[name], pool, found.get(name))]));
  }

  return new Map(
    Object.entries(schema.groups ?? {}).map(([name, group]) => {
      const fields = spanFields({ fields: {}, groups: { [name]: group } });
      const members = Object.entries(fields);
      const pieces = members.flatMap(([member, field]) => {
        const splits = (span: Candidate) =>
          typeOf(field).isProse ? members.length > 1 : !readMention(document, field, span, settle);
        const own = tagged.filter((candidate) => candidate.field === member);
        return findPieces(document, own, layout, splits, typeOf(field).isNumber === true);
      });
      const records = cutRecords(orderPieces(pieces), layout.lines, fields)
        .map(({ cells, doubted }) => ({ record: read(cells, fields), doubted }))
        .filter(({ record }) => [...record.values()].some(({ probability }) => probability >= MIN_RECORD))
        .map(({ record, doubted }) => withDoubts(record, doubted));
      return [name, group.distinct ? mergeRepeats(records, fields) : records];
    }),
  );
}
