import { like } from "./like.ts";
import { GB } from "./western-europe.ts";

export const AE = like(GB, {
  weight: 0.8,
  names: "en-GB",
  currency: "AED",
  sign: "AED",
  signAfter: 0.3,
  priceLevel: 4,
  rates: [5],
  taxAdded: 0.3,
  address: "[{coined} Mall|Al {coined} Street|P.O. Box ~~~~~];[Dubai|Abu Dhabi|Sharjah][|, UAE]",
  phone: "+971 4 ~~~ ~~~~|04-~~~~~~~|+971 5~ ~~~ ~~~~",
  taxId: "TRN[:|] 100~~~~~~~~~~~3",
  legalForm: "LLC|L.L.C.",
  customs: { buyerVatId: 0.8, spacedVatId: 0, taxColumn: 0.55, leastPriceLevel: 4 },
  market: {
    ...GB.market,
    weight: 1,
    rates: [5],
    legalForm: "LLC|L.L.C.|FZE|FZ-LLC|FZCO|DMCC|General Trading LLC|PJSC|Est.",
    name: "United Arab Emirates|UAE|U.A.E.",
    registry: "[Trade License|License No.]: ~~~~~~",
    account: "[Account No.|A/C No]: <account>",
    accountNbr: "~~~~~~~~~~~~~",
    title: "Tax Invoice",
    wording: {
      tax: "VAT",
      vatId: "TRN|TRN|TRN No.|VAT TRN|Tax Registration Number",
      ownVatId: "[Our|Supplier|Company] TRN",
      buyerVatId: "[Customer|Client|Buyer] TRN",
      bankName: "Emirates NBD|Mashreq Bank|ADCB|RAKBANK|First Abu Dhabi Bank",
      company:
        "Al {coined} {trade}|{coined} {trade}|[Gulf|Emirates|Desert|Falcon|Arabian] {word} {trade}|{coined} Middle East",
    },
  },
});

export const SA = like(AE, {
  weight: 0.3,
  currency: "SAR",
  sign: "SAR",
  rates: [15],
  address:
    "[~~~~ |][King Fahd|Olaya|Prince Sultan|Al {coined}] [Road|Street][, Al {coined} District|];[Riyadh|Jeddah|Dammam|Al Khobar] ~~~~~",
  phone: "+966 1~ ~~~ ~~~~|05~~~~~~~~",
  taxId: "VAT [No.|Number]: 3~~~~~~~~~00003",
  legalForm: "Co.|Est.",
  domain: "com.sa",
  customs: AE.customs,
  market: {
    ...AE.market,
    weight: 0.7,
    rates: [15],
    legalForm: "Co.|Co. Ltd.|Est.|Company|Trading Est.|LLC",
    name: "Saudi Arabia|KSA|Kingdom of Saudi Arabia",
    registry: "[CR|C.R. No.|Commercial Registration]: [1010|4030]~~~~~~",
    title: "[Simplified ||]Tax Invoice",
    wording: {
      tax: "VAT",
      company: AE.market.wording.company,
      bankName: "Al Rajhi Bank|Saudi National Bank|Riyad Bank|Alinma Bank",
    },
  },
});

export const ZA = like(GB, {
  weight: 1,
  currency: "ZAR",
  sign: "R",
  priceLevel: 10,
  rates: [15, 0],
  tips: 0.4,
  dates: ["dmy|ymd", "/|-|."],
  phone: "0~~ ~~~ ~~~~",
  taxId: "VAT No[.|:] 4~~~~~~~~~",
  legalForm: "(Pty) Ltd",
  domain: "co.za",
});
