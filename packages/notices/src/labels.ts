/** What a passage may state about the document that it stands in, in the order of the network's outputs. */
export const LABELS = [
  "none",
  "paid",
  "collected",
  "prepaid-method",
  "due",
  "part-paid",
  "cancelled",
  "not-payable",
  "account-changed",
  "declined",
  "refund",
  "self-billed",
  "payer-account",
  "subtotal",
  "tendered",
  "earlier-bills",
] as const;

export type Label = (typeof LABELS)[number];

/** The probability of each label. */
export type Meaning = Record<Label, number>;
