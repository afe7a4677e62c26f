import type { Document, Warning } from "@kie/document";
import { checkAmounts } from "@kie/extract";
import { cellsOf, fieldName, fieldsOf, own } from "../form/slots.ts";
import { titleOf } from "../form/titles.ts";
import type { Banner, Layout, Values } from "../views.ts";

interface Wording {
  /** What to do. */
  advice: string;
  level?: Banner["level"];
  /** It is about values, and so lapses once any of its fields has been changed, or once the first has. */
  lapses?: "any" | "first";
}

const WORDINGS: Record<string, Wording> = {
  "amounts-disagree": { advice: "Compare them with the page.", level: "fault", lapses: "any" },
  "records-disagree": { advice: "Look for a wrong figure or a missing row.", lapses: "any" },
  "amount-not-printed": { advice: "Look for a slip in its digits." },
  "amount-replaced": { advice: "That is the sum to pay.", level: "note", lapses: "any" },
  "amount-in-doubt": { advice: "Check on the page what is left to pay.", lapses: "first" },
  "currency-in-doubt": { advice: "Check the currency beside the total.", lapses: "any" },
  "invalid-iban": { advice: "Type it as it is printed, or mark it absent.", lapses: "any" },
  "payment-in-doubt": { advice: "If it is still to be paid, change the status and the amount.", lapses: "any" },
  "payment-declined": { advice: "Check whether it is still to be paid." },
  "iban-changed": { advice: "Before you pay, ring the supplier on a number that you already have." },
  "memory-disagrees": { advice: "Check it on the page.", lapses: "any" },
  "party-in-doubt": { advice: "Check who sent it, and correct the list of parties if need be." },
  "own-invoice": { advice: "If it is, remove it, since it is no bill to pay." },
  "split-in-doubt": { advice: "If the cut is wrong, remove the parts, and add each document as its own file." },
  duplicate: { advice: "If it is, remove it, so that it is not paid twice." },
  "wrong-document": { advice: "Check its type, or remove it." },
  "e-invoice-disagrees": { advice: "Ask its sender which is right." },
  "no-text": { advice: "Add a sharper picture, or type the values." },
};

/** A message with the form's labels for the fields' names. What it quotes from the page stays as it is. */
function inLabels(message: string, layout: Layout, names: readonly string[]): string {
  const labels = new Map(
    fieldsOf(layout.schema).map((slot) => {
      const table = slot.group === undefined ? "" : ` in ${titleOf(layout, { name: slot.group })}`;
      return [fieldName(slot), titleOf(layout, slot) + table];
    }),
  );
  // A name that is a plain word, as `total` is, may be just that word, unless the warning is about the field.
  const wanted = [...labels.keys()].filter((name) => names.includes(name) || /\P{Ll}/u.test(name));
  const choices = wanted.sort((a, b) => b.length - a.length).map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(`"[^"]*"|“[^”]*”|(?<![\\p{L}\\d])(?:${choices.join("|")})(?![\\p{L}\\d])`, "gu");
  return message.replace(pattern, (found) => labels.get(found) ?? found);
}

function bannerOf({ code, message, fields = [] }: Warning, layout: Layout): Banner {
  const { advice = "", level = "warning" } = own(WORDINGS, code) ?? {};
  return { code, fields, level, message: `${inLabels(message, layout, fields)} ${advice}`.trim() };
}

/** All of a field's values, in every row, as a text to compare. */
const columnOf = (values: Values, name: string): string =>
  JSON.stringify(cellsOf(values).flatMap(([slot, cell]) => (fieldName(slot) === name && cell ? [cell.value] : [])));

/**
 * The warnings on a document's values. On those that are as the model found them its own verdict stands, and the
 * others are checked anew.
 *
 * @param found the model's values and warnings. Without them, all values are checked
 */
export function bannersOf(
  document: Document,
  layout: Layout,
  values: Values,
  found?: { values: Values; warnings: Warning[] },
): Banner[] {
  const isChanged = (names: readonly string[] = []): boolean =>
    !found || names.some((name) => columnOf(values, name) !== columnOf(found.values, name));
  const standing = found?.warnings.filter(({ code, fields }) => {
    const lapses = own(WORDINGS, code)?.lapses;
    return !(lapses && isChanged(lapses === "first" ? fields?.slice(0, 1) : fields));
  });
  const fresh = checkAmounts(document, values, layout.schema).filter(({ fields }) => isChanged(fields));
  const banners = [
    ...fresh.map((warning): Banner => ({ ...bannerOf(warning, layout), level: "fault" })),
    ...(standing ?? []).map((warning) => bannerOf(warning, layout)),
  ];
  return banners.sort((a, b) => Number(isNote(a)) - Number(isNote(b)));
}

/** Whether a warning only explains a value. */
export const isNote = ({ code }: Warning): boolean => own(WORDINGS, code)?.level === "note";
