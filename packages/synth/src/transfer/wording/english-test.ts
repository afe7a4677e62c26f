import type { Wording } from "./wording.ts";

export const englishTest: Wording = {
  company:
    "[{last}|{coined}] [Packaging|Shipping|Minerals|Printers|Energy|Medical|Timber Products] [Ltd|Limited|LLC|Co.|S.A.]",
  bank: "{coined}bank|{coined} Bank|{coined} [Merchant|Trust] Bank|{coined} Banking Corporation",
  description:
    "[warehouse|vehicle|office] lease|delivery note ^~~~~|[spare parts|customs clearance|cleaning] bill|director's fee {month}|contract down payment|overpayment returned|annual subscription|interim dividend",
  address: "Unit {40}, {coined} [Business Park|House], {city}",
  faxHeader: "SENT BY {phone} {time} {day} Pg {2}|RX {time} {day} NO.~~~ {phone} {2}/2",
  date: "<date>|Issued on <date>|<date> / {city}",
  reference: "Letter ~~~/^|Your file ~~~~",
  addressee: "<senderBank>\n{city} [Operations Centre|Treasury Desk]|Addressed to <senderBank> ({city})",
  subject: "Outgoing remittance|MONEY ORDER|Concerning a credit transfer",
  order: [
    "Using <senderIban>, which we keep with you, arrange for <recipient> to receive <amount> <currency> on <iban>[ maintained by <bank>|][, marked '<description>'|].",
    "Could you move <currency> <amount> out of <senderIban> and over to <recipient's> [<bank> |]account, numbered <iban>?[ It covers <description>.|]",
    "<recipient>[, who banks with <bank>,|] expects <amount> <currency> from us[ towards <description>|]. Their account is <iban>, while ours is <senderIban>. Settle this promptly.",
  ].join("|"),
  lead: "Using <senderIban>, which we keep with you, arrange each remittance listed here.|Several payees need paying out of <senderIban>, namely:",
  clause: [
    "<recipient> gets <amount> <currency> on <iban>[ maintained by <bank>|][, marked '<description>'|]",
    "[via <bank>, |]<recipient's> <iban> should receive <currency> <amount>[ towards <description>|]",
    "<amount> <currency> goes into <iban>, belonging to <recipient>[, and covers <description>|]",
  ].join("|"),
  link: "; |, then |. Likewise, ",
  total: "Altogether {total}|These come to {total} overall.",
  asides: [
    "Any costs arising can go against {iban}, our second account.",
    "{person} will answer queries at extension ~~~.",
    "Disregard what we wrote on {day} about {money}.",
    "A signed copy reaches your counter tomorrow by hand.",
    "A short telephone message once everything has gone through would suffice.",
    "Note that our daily limit now stands at {money}.",
  ],
  closing: "With thanks,|Respectfully,|Kind wishes",
  role: "Treasurer|Board Member|Attorney",
  footer: "Tax number ~~~~~~~~~~ Chamber entry ~~~~~|Switchboard {phone} Telefax {phone}",
  stamp: "ENTERED|CHECKED|APPROVED",
  headings: {
    recipient: "Payee|Account Holder",
    iban: "Payee IBAN|Credit Account",
    bank: "Banker|Institution",
    amount: "Sum|Payable",
    currency: "Unit|In",
    description: "Purpose|Narrative",
  },
};
