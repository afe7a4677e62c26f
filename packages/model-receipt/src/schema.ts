import type { Field, Schema } from "@kie/document";

/** `(123456-X)`, `JM0517726`, `CO. REG. NO: 123456-X` or `GST ID: 000123456789`. */
export const REGISTRATION = [
  String.raw`(?:[(<] ?)?(?:(?:\b(?:CO|COMPANY|BR|GST)\b[ .:-]*)?(?:\b(?:REG|REF|ROC|ID|NO)\b[ .:-]*){1,2})?`,
  String.raw`\(?(?:\b[A-Z]{2,3} ?(?=0)|\b[A-Z]{1,2})?\d{5,}(?: ?- ?[A-Z]{1,3}\b| ?[A-Z]\b)? ?[)>]*[.,]?`,
].join("");

/** A phone or tax number after an address. */
export const PHONE = String.raw`\b(?:TEL|FAX|GST)\b.*`;
/** Stars and rules that set off a name, and the comma after it. */
const ORNAMENTS = String.raw`^[#*=:\s-]+|[#*=:,\s-]+$`;

/** An empty `remove` keeps a printed currency sign in the text, although the generator's labels leave it out. */
const amount = { type: "amount", money: true, remove: [] } satisfies Field;
/** The amounts around a total teach the model what it is not. A doubtful one would complete a sum by chance. */
const aside = { ...amount, floor: 0.6 } satisfies Field;
const hidden = { ...aside, hidden: true } satisfies Field;

export const schema = {
  fields: {
    company: { type: "text", remove: [REGISTRATION, ORNAMENTS], floor: 0.02 },
    date: { type: "date", required: true },
    time: { type: "time" },
    address: { type: "text", remove: [PHONE] },
    total: { ...amount, required: true, verbatim: true },
    tax: amount,
    currency: { type: "currency", local: true },
    subtotal: aside,
    tip: aside,
    discount: hidden,
    surcharge: hidden,
    paid: hidden,
    change: hidden,
  },
  groups: {
    items: {
      fields: {
        description: { type: "text" },
        quantity: { type: "amount", remove: ["^[x×*](?= ?\\d)", "(?<=\\d) ?(?:[x×*@l]|kg|lb|pc|st|ea)\\.?$"] },
        unitPrice: { type: "amount", money: true },
        amount: { type: "amount", money: true },
      },
    },
  },
  // Vouchers break this, so it only speaks for a total and never against it.
  arithmetic: [
    { equals: "total", add: ["paid"], subtract: ["change", "tip"], optional: ["change", "tip"], onMismatch: "ignore" },
  ],
  payment: { total: "total" },
} satisfies Schema;
