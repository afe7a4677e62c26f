import { parseAmount } from "@kie/document";
import { DAY, isoDate } from "../calendar.ts";
import { isWholeDate, writeDate } from "./date-format.ts";
import { FIELDS } from "./fields.ts";
import type { Filling } from "./filling.ts";
import { roundTo } from "./formula.ts";
import { formatNumber } from "./number-format.ts";
import type { Pattern, Slot } from "./pattern.ts";
import { type Run, type Statement, textOf, type Value } from "./value.ts";

type Claim = Pick<Statement, "field" | "isFallback">;

const ROW_FIELDS = {
  item: new Map(
    ["position", "description", "quantity", "unitPrice", "amount", "rate"].map((name) => [
      name,
      `items.${name.replace("rate", "taxRate")}`,
    ]),
  ),
  tax: new Map(Object.entries({ rate: "taxes.rate", base: "taxes.base", rateTax: "taxes.amount" })),
};

/** The fields that a slot states by its name alone. */
function claimsOf(name: string, scope: Filling): Claim[] {
  const { genre, lets } = scope.template;
  const isReceipt = genre === "receipts";
  if (name === "$") return [{ field: "currency" }];
  if (name === "supplierShort") return [{ field: isReceipt ? "company" : "supplierName", isFallback: true }];
  if (isReceipt && name === "shopAddress") return [{ field: "address" }];
  if (FIELDS[genre].has(name)) return [{ field: name, isFallback: name === "address" && !lets.has(name) }];

  const isOnlyItem = !scope.row && name !== "rate" && !lets.has(name) && ROW_FIELDS.item.has(name);
  const kind = isOnlyItem && scope.items.length === 1 ? "item" : scope.row?.kind;
  const field = kind && ROW_FIELDS[kind].get(name);
  if (!field) return [];
  const isWhole = (whole: string): boolean => scope.taxes.length === 1 && scope.number(whole) === scope.number(name);
  const tax = isReceipt ? "tax" : "taxAmt";
  if (name === "rateTax" && isWhole(tax)) return [{ field: tax }, { field }];
  if (name === "base" && !isReceipt && isWhole("netAmt")) return [{ field }, { field: "netAmt", isFallback: true }];
  return [{ field }];
}

function write(value: Value, format: string | undefined, scope: Filling): Run[] {
  if (value.kind === "text") return value.runs;
  if (!Number.isFinite(value.number)) throw new SyntaxError(`A value comes out as ${value.number}.`);
  if (value.kind === "time") return [{ text: writeDate(value.number, format ?? scope.timeFormat, scope.locale) }];
  if (value.kind === "date") {
    const own = format ?? scope.dateFormat;
    const typed = isWholeDate(own) ? isoDate(value.number * DAY) : undefined;
    return [{ text: writeDate(value.number, own, scope.locale), typed }];
  }
  if (format && !/^\d$/.test(format)) throw new SyntaxError(`A number takes a count of decimals, not ":${format}".`);
  const { numbers } = scope;
  const decimals = format ? Number(format) : value.kind === "plain" ? value.decimals : numbers.decimals;
  const group = value.kind === "plain" && !format ? "" : numbers.group;
  const typed = roundTo(value.number, decimals).toFixed(decimals);
  return [{ text: formatNumber(value.number, { ...numbers, decimals, group }), typed }];
}

const unlabelled = (runs: Run[]): Run[] => runs.map(({ states, ...run }) => run);

/** Labels the runs. A label within them stays only if it is the currency's, or covers them all. */
function stating(runs: Run[], claims: Claim[], scope: Filling): Run[] {
  const printed = textOf(runs).replace(/\s+/g, " ").trim();
  if (claims.length === 0 || !printed) return runs;
  const typed = runs.filter((run) => run.typed !== undefined);
  const states = claims.flatMap((claim): Statement[] => {
    const { field } = claim;
    const kind = FIELDS[scope.template.genre].get(field);
    let value: string | undefined = printed;
    if (field === "docType") value = scope.kind;
    else if (field === "currency") value = scope.currency.code;
    else if (kind === "date") value = typed[0]?.typed;
    else if (kind === "amount") value = typed[0]?.typed ?? parseAmount(printed.replace("%", ""))[0];
    const isRows = scope.row && field.startsWith(scope.row.kind);
    return value === undefined
      ? []
      : [{ ...claim, value, record: isRows ? scope.row?.index : undefined, line: scope.line }];
  });
  const stays = (inner: Statement): boolean =>
    !claims.some(({ field }) => field === inner.field) &&
    (inner.field === "currency" || runs.every((run) => run.states?.includes(inner) || !run.text.trim()));
  // A date or a number is not broken across lines.
  const isTied = printed.length < 36 && claims.some(({ field }) => FIELDS[scope.template.genre].get(field) !== "text");
  return runs.map((run) => ({
    ...run,
    text: isTied ? run.text.replaceAll(" ", "\u00a0") : run.text,
    states: [...states, ...(run.states?.filter(stays) ?? [])],
  }));
}

function fillSlot({ name, also, format, unlabelled: isBare }: Slot, scope: Filling): Run[] {
  const runs = write(scope.value(name), format, scope);
  if (isBare && also.length === 0) return unlabelled(runs);
  const own = isBare ? [] : claimsOf(name, scope).filter(({ field }) => !also.includes(field));
  const claims = [...own, ...also.map((field) => ({ field }))];
  return claims.length > 0 ? stating(unlabelled(runs), claims, scope) : runs;
}

/** One of the texts that a pattern stands for. */
export function render(pattern: Pattern, scope: Filling): Run[] {
  const { random } = scope;
  return pattern.flatMap((part): Run | Run[] => {
    switch (part.kind) {
      case "text":
        return { text: part.text };
      case "digit":
        return { text: String(random.int(0, 9)) };
      case "letter":
        return { text: String.fromCharCode(random.int(65, 90)) };
      case "number":
        return { text: String(random.int(1, part.highest)) };
      case "choice":
        return render(random.pick(part.options), scope);
      case "label":
        return stating(
          render(part.inner, scope),
          part.fields.map((field) => ({ field })),
          scope,
        );
      default:
        return fillSlot(part, scope);
    }
  });
}
