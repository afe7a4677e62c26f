import { US_ADDRESSES } from "./us-addresses.ts";

export type DateOrder = "DMY" | "MDY" | "YMD" | "YDM";

/** What shows that a document is from a country, and how it writes where `Intl` doesn't say. */
export interface Country {
  /** Its calling code. */
  phone: string;
  /** Names of its taxes. A pattern that several countries share is one sign, which allows them all. */
  taxes?: RegExp[];
  /** Its addresses, company forms and registers. These may be either party's. */
  marks?: RegExp[];
  /** Its names that `Intl` lacks, folded. */
  names?: string[];
  /** Where its trade is less uniform than its official locale. */
  orders?: DateOrder[];
  decimals?: string[];
  /** How many years its own calendar is ahead. */
  era?: number;
}

const [GST, VAT, TVA, IVA] = [/\bGST\b/i, /\bVAT\b/, /\bT\.?V\.?A\b/, /\bI\.?V\.?A\b/];
const [MWST, BTW] = [/\b(MwSt|USt)\b/i, /\b(BTW|KvK)\b/i];
const [GMBH, PTY, JALAN] = [/\bGmbH\b/i, /\bPty\.? Ltd\b/i, /\b(Jalan|Jln)\b/i];
const [DPH, MOMS, SRO] = [/\bDPH\b/, /\b[Mm]oms\b(?! [A-Za-z])/, /\bs\. ?r\. ?o\b/i];
const NANP_PHONE = /\([2-9]\d\d\) ?[2-9]\d\d-\d{4}\b/;

/** By ISO 3166 code. */
export const COUNTRIES: Record<string, Country> = {
  AE: { phone: "971", taxes: [/\bTRN:? ?100\d{12}\b/], names: ["uae", "u a e"] },
  AR: { phone: "54", taxes: [IVA], marks: [/\bC\.?U\.?I\.?T\b/] },
  AT: { phone: "43", taxes: [MWST], marks: [GMBH] },
  AU: { phone: "61", taxes: [GST], marks: [/\bABN:? \d\d/, PTY, /\b(NSW|VIC|QLD|TAS|ACT|WA|SA),? \d{4}(,|$)/m] },
  BE: { phone: "32", taxes: [TVA, BTW] },
  BH: { phone: "973" },
  BR: { phone: "55", taxes: [/\b(ICMS|ISSQN)\b/], marks: [/\bCNPJ\b/] },
  CA: {
    phone: "1",
    taxes: [GST, /\b([HPQ]ST|TPS|TVQ)\b/],
    marks: [/\b[ABCEGHJ-NPRSTVXY]\d[A-Z] \d[A-Z]\d\b/, NANP_PHONE],
    orders: ["DMY", "MDY", "YMD"],
    decimals: [".", ","],
  },
  CH: { phone: "41", taxes: [TVA, MWST], marks: [GMBH] },
  CL: { phone: "56", taxes: [IVA], marks: [/\b\d\d?\.\d{3}\.\d{3}-[\dK]\b/, /\bS\.I\.I\b/] },
  CN: { phone: "86" },
  CO: { phone: "57", taxes: [IVA], marks: [/\b(N\.?I\.?T|Nit)\b\.?:? ?[89]\d\d|\b(DIAN|CUFE)\b/] },
  CZ: { phone: "420", taxes: [DPH], marks: [SRO, /\bCZ ?\d{8,10}\b/], names: ["czech republic", "ceska republika"] },
  DE: { phone: "49", taxes: [MWST], marks: [GMBH] },
  DK: { phone: "45", taxes: [MOMS], marks: [/\b(CVR|ApS)\b/] },
  EG: { phone: "20" },
  ES: { phone: "34", taxes: [IVA] },
  FI: { phone: "358", taxes: [/\bALV\b/], marks: [/\bY-tunnus\b|\bOyj?\b/] },
  FR: { phone: "33", taxes: [TVA], marks: [/\bSIRE[NT]\b/] },
  GB: { phone: "44", taxes: [VAT], marks: [/\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}(,|$)/m], names: ["uk"] },
  GR: { phone: "30" },
  HK: { phone: "852" },
  HU: { phone: "36", taxes: [/(?<!\p{L})ÁFA\b/iu], marks: [/\b(Kft|Zrt)\b/] },
  ID: { phone: "62", marks: [JALAN] },
  IE: { phone: "353", taxes: [VAT] },
  IL: { phone: "972" },
  IN: { phone: "91", taxes: [GST, /\b[CSI]GST\b/i], marks: [/\bGSTIN\b|\bPvt\.? Ltd\b/i] },
  IQ: { phone: "964" },
  IS: { phone: "354" },
  IT: { phone: "39", taxes: [IVA] },
  JO: { phone: "962" },
  JP: { phone: "81" },
  KE: { phone: "254" },
  KR: { phone: "82" },
  KW: { phone: "965" },
  LK: { phone: "94" },
  LU: { phone: "352" },
  LY: { phone: "218" },
  MA: { phone: "212" },
  MX: { phone: "52", taxes: [IVA], marks: [/\bR\.?F\.?C\b|\bde C\.? ?V\b/i] },
  MY: { phone: "60", taxes: [GST, /\bSST\b/], marks: [/\b[Ss](DN|dn)[. ]*B(HD|hd)\b/, JALAN] },
  NG: { phone: "234" },
  NL: { phone: "31", taxes: [BTW] },
  NO: { phone: "47", taxes: [/(?<!\d ?)\b(MVA|[Mm]va)\b/], marks: [/\bForetaksregisteret\b|\d{3} ?MVA\b/i] },
  NZ: { phone: "64", taxes: [GST], marks: [/\bNZBN\b|\.co\.nz\b/] },
  OM: { phone: "968" },
  PE: { phone: "51" },
  PH: { phone: "63", taxes: [/\bVATable\b|\bVAT REG\.? TIN\b/i], orders: ["DMY", "MDY"] },
  PK: { phone: "92" },
  PL: { phone: "48", taxes: [/\bPTU\b/], marks: [/\b(NIP|REGON):? ?\d|\bSp\. ?z ?o\. ?o\b/i] },
  PT: { phone: "351", taxes: [IVA] },
  RO: { phone: "40", taxes: [TVA], marks: [/\bJ\d\d?\/\d+\/\d{4}\b/] },
  RU: { phone: "7" },
  SA: { phone: "966", names: ["ksa"] },
  SE: { phone: "46", taxes: [MOMS], marks: [/\b(Plusgiro|F-skatt|Momsreg)|\bSE ?\d{10}01\b|\b55\d{4}-\d{4}\b/i] },
  SG: { phone: "65", taxes: [GST], marks: [JALAN, /\bPte\.? Ltd\b/i] },
  SK: { phone: "421", taxes: [DPH], marks: [SRO] },
  TH: { phone: "66", marks: [/\p{sc=Thai}{3}|\b(Bangkok|Chiang Mai|Phuket)\b/iu], era: 543 },
  TN: { phone: "216" },
  TR: { phone: "90", taxes: [/\b(TOP)?KDV\b/], names: ["turkey"] },
  TW: { phone: "886" },
  UA: { phone: "380" },
  US: { phone: "1", marks: [...US_ADDRESSES, NANP_PHONE], names: ["usa", "united states of america"] },
  VN: { phone: "84" },
  ZA: { phone: "27", marks: [PTY], orders: ["DMY", "YMD"], decimals: [".", ","] },
};
