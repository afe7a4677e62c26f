import type { Field, FieldType, Schema } from "@kie/document";

/** Prose glues brackets, quotes and commas to a value. */
const inProse = (type: FieldType): Field => ({ type, remove: ["^['(]+", "['),.;:?]+$"] });

/** A name may end in a full stop of its own, and takes its genitive after an apostrophe. */
const name: Field = {
  type: "text",
  remove: ["^\\(", "\\)[,.;]*$", "[,;:]$", "(?<! Ltd| [SŞ]t[iİ]| Inc| Co|\\.[A-ZŞ])\\.$", "['’](n?[ıiİuü]n|s)$"],
};

export const transferSchema: Schema = {
  fields: {
    sender: { ...name, required: true },
    senderIban: { ...inProse("iban"), required: true },
    senderBank: name,
    date: { type: "date" },
  },
  groups: {
    transactions: {
      fields: {
        recipient: name,
        iban: inProse("iban"),
        bank: name,
        amount: inProse("amount"),
        currency: inProse("currency"),
        description: inProse("text"),
      },
    },
  },
};
