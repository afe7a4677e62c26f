import type { Wording } from "./wording.ts";

export const turkishTest: Wording = {
  company:
    "[{last}|{coined}] [Ambalaj|Denizcilik|Madencilik|Matbaacılık|Enerji|Medikal|Orman Ürünleri] [A.Ş.|Ltd. Şti.|Pazarlama A.Ş.|Sanayi Limited Şirketi]",
  bank: "{coined}bank|{coined} Bankası|{coined} [Yatırım|Halk] Bankası|{coined} Bank T.A.Ş.",
  description:
    "[depo|araç|ofis] kirası|^~~~~ sayılı irsaliye karşılığı|[yedek parça|gümrükleme|temizlik] gideri|{month} dönemi huzur hakkı|sözleşme peşinatı|fazla tahsilat iadesi|avukatlık ücreti|kâr payı ödemesi",
  address: "{coined} [Sanayi Sitesi|İş Merkezi] {9}. Blok Kat {8} {city}",
  faxHeader: "GÖNDEREN {phone} {time} {day} Sf {2}|RX {time} {day} NO.~~~ {phone} {2}/2",
  date: "<date>|Düzenleme tarihi <date>|<date> / {city}",
  reference: "Yazı no ~~~/^|İlgi: ~~~~ sayılı yazımız",
  addressee: "<senderBank>\n{city} [Kurumsal Merkezi|Operasyon Birimine]|Muhatap: <senderBank> ({city})",
  subject: "Hesaptan para gönderimi|TRANSFER EMRİ|Özü: Ödeme emri",
  order: [
    "Sizde açık olan <senderIban> sayılı hesabımız kullanılarak, <recipient's> [<bank> bünyesindeki |]<iban> hesabına [<description> mahiyetinde |]<amount> <currency> havale çıkarılması uygundur.",
    "Lütfen <amount> <currency> meblağı <senderIban> hesabından alıp <recipient> adındaki müşterinin [<bank> tarafındaki |]<iban> hesabına geçiriniz.[ Dekontta '<description>' ibaresi yer alsın.|]",
    "[<description> nedeniyle |]<recipient> alacaklı olup kendisine ait <iban> [<bank> |]hesabına <amount> <currency> EFT edilecektir. Çıkış hesabı <senderIban> olarak belirlenmiştir.",
  ].join("|"),
  lead: "Sizde açık olan <senderIban> sayılı hesabımız kullanılarak listedeki havalelerin çıkarılması uygundur.|Çıkış hesabı <senderIban> olmak üzere sıralanan kişi ve kurumlara para gönderilecektir:",
  clause: [
    "<recipient> alacağı <amount> <currency> [<bank> bünyesindeki |]<iban> hesabına[ <description> mahiyetinde|]",
    "[<bank> tarafında |]<recipient's> kullandığı <iban> hesabına <amount> <currency>[ '<description>' notuyla|]",
    "<amount> <currency> meblağ <iban> üzerinden <recipient> tarafına[, <description> nedeniyle|]",
  ].join("|"),
  link: "; |, ardından |. Yine ",
  total: "Yekûn {total}|Hepsi birlikte {total} eder.",
  asides: [
    "Doğacak ücretler {iban} sayılı ek hesaba yansıtılabilir.",
    "Sorularınızı {person} yanıtlayacaktır, dahili hattı ~~~.",
    "Daha önce {day} günü bildirdiğimiz {money} ödemeyi dikkate almayınız.",
    "Islak imzalı nüshayı yarın elden teslim edeceğiz.",
    "İşlem bitince tarafımıza telefonla haber verilmesi yeterlidir.",
    "Günlük limitimiz {money} olarak güncellenmiş bulunmaktadır.",
  ],
  closing: "Teşekkür ederiz.|Selam ve saygılar,|Kolay gelsin.",
  role: "Finans Direktörü|Yönetim Kurulu Üyesi|Vekili",
  footer: "Vergi kimlik ~~~~~~~~~~ Oda kaydı ~~~~~|Santral {phone} Belgegeçer {phone}",
  stamp: "KAYDA GİRDİ|KONTROL EDİLDİ|ONAYLANDI",
  headings: {
    recipient: "Alacaklı|Hesap Sahibi",
    iban: "IBAN Bilgisi|Karşı Hesap",
    bank: "Bankası|Karşı Banka",
    amount: "Meblağ|Ödenecek",
    currency: "Cinsi|Birim",
    description: "İzahat|Ödeme Nedeni",
  },
};
