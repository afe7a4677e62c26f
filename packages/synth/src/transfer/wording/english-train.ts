import type { Wording } from "./wording.ts";

export const englishTrain: Wording = {
  company:
    "[{last}|{coined}|{coined}|{last} & {last}] [Textiles|Construction|Foods|Motors|Logistics|Engineering|Travel|Chemicals|Trading|Holdings|Office Supplies|Consulting Group] [Ltd|Ltd.|Limited|plc|LLP|Inc.|GmbH|B.V.]",
  bank: "{coined}bank|{coined} Bank|{coined} Bank [plc|AG|N.V.]|Bank of {coined}|{coined} [Savings|Commercial|National] Bank",
  description:
    "{month} [rent|salary|service charge|retainer]|[invoice|inv.|order] [^^-|]~~~~~|payment on account|[freight|maintenance|advertising|consultancy|legal] [fees|costs]|invoice dated {day}|[salary|purchase] advance|instalment {12}|refund of deposit|premium for policy ^^~~~~|loan repayment|share capital",
  address: "{180} {last} [Road|Street|Lane|Avenue], {city} [^^~ ~^^|~~~~~]",
  faxHeader: "{day} {time} [FROM|FAX] {phone} [PAGE|P.] 0{3}|{day} {time} {phone} #~~~~ P.00{2}/002",
  date: "<date>|<date>|Date: <date>|Date : <date>|{city}, <date>|Instruction date: <date>",
  reference: "[Our ref|Ref|Reference|No]: [^^-|20~~/|]~~~~",
  addressee:
    "[The Manager\n|]<senderBank>\n{city} Branch|To: <senderBank>, {city}[\nAttn: {person}|]|<senderBank>\n[Payments Department|Corporate Banking]\nDear [Sirs|Sir or Madam],",
  subject: "[Re|Subject]: [Funds transfer|Wire transfer|Payment] [request|instruction]|[PAYMENT|TRANSFER] INSTRUCTION",
  order: [
    "[Please|Kindly] [transfer|remit|wire|pay] [the sum of |]<amount> <currency> from our account [no. |number |IBAN |]<senderIban> to <recipient>, [account|IBAN] <iban>[ at <bank>| with <bank>|][, quoting '<description>'|, for <description>|].",
    "We hereby authorise you to debit our account <senderIban> [with|by] <currency> <amount> and to credit <recipient's> account <iban>[ held at <bank>|].[ The payment is for <description>.| Value date is {day}.|]",
    "[In settlement of <description>, please|Please] send <recipient> the amount of <currency> <amount> to [<bank>, |]IBAN <iban>. The funds should be taken from <senderIban>.",
    "I would like to make a payment to account <iban> [(<bank>) |]in the name of <recipient>. The amount is <amount> <currency>[, with reference <description>|], and my account number is <senderIban>.",
    "On behalf of <sender>, we request a transfer from <senderIban> in favour of <recipient>[, a customer of <bank>|], for <currency> <amount>. The beneficiary's IBAN is <iban>.[ Details of payment: <description>.|]",
    "<currency> <amount> is due to <recipient>[ for <description>|]. Please pay it today into <iban>[ at <bank>|], debiting <senderIban>.",
  ].join("|"),
  lead: "[Please|Kindly] make the following [payments|transfers] from our account [no. |]<senderIban>:|We hereby authorise you to debit our account <senderIban> and to pay the beneficiaries below.|On behalf of <sender>, we request these transfers from IBAN <senderIban>.|Account to debit: <senderIban>",
  clause: [
    "[pay |send |]<amount> <currency> to <recipient>, [account|IBAN] <iban>[ at <bank>|][, for <description>|]",
    "to <recipient's> account <iban>[ with <bank>|] the sum of <currency> <amount>[, quoting '<description>'|]",
    "<recipient>, [<bank>, |]IBAN: <iban>, amount: <amount> <currency>[ (<description>)|]",
    "credit <iban> [(<bank>) |]in the name of <recipient> with <currency> <amount>[, reference <description>|]",
    "[for <description>, |]<currency> <amount> in favour of <recipient> ([<bank> |]<iban>)",
  ].join("|"),
  link: ", |; |, and also | and |. In addition, ",
  total: "[Total|Grand total|Total amount:] {total}",
  asides: [
    "[All bank charges|Fees and commission] should be debited to [our account|our account {iban}].",
    "Please fax the confirmation to {phone} as soon as it is available.",
    "To confirm this instruction, call {person} [in accounts |]on {phone}.",
    "Our instruction of {day} for {money} is [cancelled|no longer valid].",
    "The original of this fax will follow by [post|courier].",
    "If the balance is insufficient, you may draw {money} from our deposit.",
    "It is important that the transfer is completed before {time} today.",
    "We accept full responsibility for instructions that are sent by fax.",
  ],
  closing: "Yours faithfully,|Yours sincerely|Best regards,|Thank you in advance.|Sincerely,",
  role: "Managing Director|Finance Manager|Chief Accountant|Authorised Signatory|Company Secretary",
  footer: "Registered in {city} No. ~~~~~~~ [VAT ~~~ ~~~~ ~~|]|Tel: {phone} Fax: {phone}",
  stamp: "RECEIVED|PROCESSED|SIGNATURE VERIFIED|CONFIRMED|FAXED",
  headings: {
    recipient: "Beneficiary|Beneficiary Name|Name|Recipient|Pay to",
    iban: "IBAN|IBAN No|Account|Account No",
    bank: "Bank|Bank Name|Beneficiary Bank",
    amount: "Amount|Value|Net Amount",
    currency: "Currency|Ccy|Cur.",
    description: "Description|Reference|Details",
  },
};
