import type { Country } from "../country.ts";
import { italian } from "../languages/italian.ts";
import { portuguese } from "../languages/portuguese.ts";
import { spanish } from "../languages/spanish.ts";
import { turkish } from "../languages/turkish.ts";
import { like } from "./like.ts";
import { EURO } from "./patterns.ts";

export const ES = {
  ...EURO,
  weight: 4,
  language: spanish,
  signAfter: 0.9,
  tax: "IVA|IVA|I.V.A.",
  rates: [10, 21, 4],
  dates: ["dmy", "/|/|/|-"],
  address: "[C/|Calle|Avda.|Plaza|Paseo] [{first} |]{last}[,|] {150};{zip} {city}",
  phone: "9~ ~~~ ~~ ~~|9~~ ~~~ ~~~",
  taxId: "[CIF|NIF|C.I.F.][:|] [A|B][-|]~~~~~~~~",
  legalForm: "S.L.|S.A.|S.L.U.",
  formal: 0.3,
  customs: { buyerVatId: 0.85, withheldPercent: 15 },
  market: {
    weight: 5,
    rates: [21, 10, 4],
    legalForm: "S.L.|S.L.|S.A.|SL|S.L.U.|S.A.U.|C.B.|S. Coop.|e Hijos S.L.",
    name: "España|Spain",
    registry: "[Inscrita en el |]Registro Mercantil de {city}: Tomo ~~~~, Folio {200}, Hoja ^-~~~~~",
    account: "[CCC|Nº de cuenta]: <account>",
    accountNbr: "~~~~ ~~~~ ~~ ~~~~~~~~~~",
  },
} satisfies Country;

export const IT = like(ES, {
  weight: 4,
  language: italian,
  sign: "€|€|EURO|EURO|EUR",
  signAfter: 0.3,
  rates: [10, 22, 4],
  service: 0.2,
  address: "[Via|Via|Viale|Corso|Piazza] [{first} |]{last}[,|] {150};{zip} {city}[| (^^)]",
  phone: "0~~[ |/|.]~~~~~~~",
  taxId: "[P.IVA|P.I.|Partita IVA] ~~~~~~~~~~~",
  legalForm: "S.r.l.|S.p.A.|SNC|SRL",
  customs: { buyerVatId: 0.85, withheldPercent: 20 },
  market: {
    weight: 7,
    rates: [22, 10, 4],
    legalForm: "S.r.l.|S.r.l.|Srl|SRL|S.p.A.|SpA|S.n.c.|S.a.s.|& C. s.n.c.|S.r.l.s.",
    name: "Italia|Italy",
    registry:
      "[REA|R.E.A.|N. REA]: ^^-~~~~~~|[Cap. Soc.|Capitale sociale]: [€|Euro] {99}.000,00 i.v.|[C.F.|Codice fiscale|Cod. Fisc.]: ^^^^^^~~^~~^~~~^|[Codice SDI|Cod. destinatario]: ^~^^~^~",
    account: "ABI: 0~~~~;CAB: ~~~~~;[C/C|Conto]: <account>",
    accountNbr: "000000~~~~~~",
  },
});

export const PT = like(ES, {
  weight: 1,
  language: portuguese,
  rates: [23, 13, 6],
  dates: ["dmy|ymd", "-|/"],
  address: "[Rua|Av.] {first} {last}, {250};{zip} {city}",
  phone: "2~~ ~~~ ~~~|+351 2~ ~~~ ~~~~|9~~ ~~~ ~~~",
  taxId: "NIF: 5~~~~~~~~",
  legalForm: "Lda|S.A.",
  customs: { withheldPercent: 25, buyerVatId: 0.95, taxTable: 0.6, ownReference: 0.2 },
  market: {
    weight: 3.5,
    rates: [23, 6, 13],
    legalForm: "Lda|Lda.|Lda.|LDA|Unipessoal Lda|Unipessoal, Lda.|S.A.|SA|& Filhos, Lda|CRL",
    name: "Portugal|PT",
    registry:
      "Capital Social: [5.000|50.000|{900}.000][,00|] [€|Euros|EUR]|[Matriculada na C.R.C. de|Cons. Reg. Com.] {city}: n.º ~~~~~|ATCUD: ^^~^^~^^-{999}|CAE: ~~~~~",
    account: "NIB: <account>",
    accountNbr: (iban) => iban.slice(4).replace(/(....)(....)(.+)(..)/, "$1 $2 $3 $4"),
    vatIdMasks: "#########|#########|### ### ###|PT#########|PT ### ### ###",
  },
});

export const TR = {
  weight: 2.5,
  language: turkish,
  currency: "TRY",
  sign: "TL|TL|TL|₺",
  signAfter: 0.85,
  priceLevel: 10,
  starred: 0.75,
  tax: "KDV",
  rates: [8, 18, 1, 10, 20],
  dates: ["dmy", ".|.|/|-"],
  address: "{last} Mah. {last} [Cad.|Sok.] No:{150}[|/^];{last}[/| / ]{city}",
  phone: "0~~~ ~~~ ~~ ~~",
  taxId: "{city} V.D. ~~~~~~~~~~",
  legalForm: "A.Ş.|Ltd. Şti.|San. ve Tic. A.Ş.",
  formal: 0.6,
  domain: "com.tr",
  customs: { leastPriceLevel: 10, withheldPercent: 20 },
  market: {
    weight: 2,
    rates: [20, 18, 10, 8, 1],
    legalForm:
      "A.Ş.|Ltd. Şti.|LTD. ŞTİ.|San. ve Tic. A.Ş.|San. Tic. Ltd. Şti.|Sanayi ve Ticaret Limited Şirketi|Anonim Şirketi|Hizmetleri A.Ş.",
    name: "Türkiye|Turkey",
    registry:
      "[Vergi Dairesi|V.D.]: {city}|[Mersis No|MERSİS]: 0~~~~~~~~~~0001~|Ticaret Sicil No: ~~~~~~|ETTN: ~^~~^~~~-~~^~-4~^~-^~~~-~~^~~~^~~~~^",
    account: "Şube Kodu: ~~~;Hesap No: <account>",
    accountNbr: "~~~~~~~[|~]",
    vatIdMasks: "##########|##########|### ### ####",
    title: "e-Fatura|e-Arşiv Fatura|Fatura",
  },
} satisfies Country;
