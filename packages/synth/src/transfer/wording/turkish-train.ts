import type { Wording } from "./wording.ts";

export const turkishTrain: Wording = {
  company:
    "[{last}|{coined}|{coined}|{last} {last}] [Tekstil|İnşaat|Gıda|Otomotiv|Lojistik|Makina|Turizm|Kimya|Plastik|Elektrik|Mobilya|Sigorta Aracılık|Dış Ticaret|Tarım Ürünleri|Yapı Malzemeleri] [A.Ş.|Ltd. Şti.|San. ve Tic. A.Ş.|San. Tic. Ltd. Şti.|Anonim Şirketi|Koll. Şti.]",
  bank: "{coined}bank|{coined} Bankası|{coined} Bank|{coined} [Katılım|Ticaret|Kredi] Bankası|Türkiye {coined} Bankası|{coined}bank A.Ş.",
  description:
    "{month} [ayı |][kira bedeli|maaş ödemesi|aidatı|hakedişi|danışmanlık ücreti]|~~~~~ nolu fatura[ bedeli| ödemesi|]|cari hesaba mahsuben|[mal|nakliye|bakım onarım|hammadde|reklam|hizmet] bedeli|{day} tarihli fatura|[iş|sipariş|maaş] avansı|{12}. taksit|teminat iadesi|^^~~~~ poliçe primi|kıdem tazminatı|borç kapama|sermaye ödemesi",
  address: "{last} [Mah.|Mahallesi] {first} [Cad.|Sok.|Bulvarı] No: {180}[/{20}|] [~~~~~ |]{city}",
  faxHeader: "{day} {time} [FROM|KİMDEN|FAX] {phone} [SAYFA|P.|S.] 0{3}|{day} {time} {phone} #~~~~ P.00{2}/002",
  date: "<date>|<date>|Tarih: <date>|Tarih : <date>|{city}, <date>|Talimat Tarihi: <date>",
  reference: "[Sayı|Ref|Evrak No|Referans]: [^^-|20~~/|]~~~~",
  addressee:
    "<senderBank>\n{city} [Şubesi|Şubesi'ne|Şube Müdürlüğü'ne|Ticari Şubesi Müdürlüğüne]|Sayın <senderBank> [Yetkilisi|{city} Şubesi],|<senderBank> {city} Şubesine,[\nSn. {person} dikkatine|]",
  subject: "Konu: [EFT|Havale|Para transferi|Virman|Ödeme] [talimatı|hk.|hakkında|talebi]|[EFT|HAVALE|ÖDEME] TALİMATI",
  order: [
    "[Şubeniz|Bankanız] [nezdindeki|nezdinde bulunan] <senderIban> [nolu|numaralı|IBAN numaralı] hesabımızdan <recipient's> [<bank> nezdindeki |<bank> {city} şubesindeki |]<iban> [nolu |numaralı |]hesabına <amount> <currency> ['<description>' açıklamasıyla |<description> olarak |][EFT yapılmasını|havale edilmesini|gönderilmesini] rica ederiz.",
    "<senderIban> [nolu |]hesabımızdan <amount> <currency> tutarın [<description> karşılığı |]<recipient> [adına|lehine|unvanlı alıcının] [<bank> |]<iban> hesabına [aktarılmasını|transferini] [arz|rica] ederiz.[ Valör {day} olacaktır.|]",
    "<recipient> [adına kayıtlı|adına açılmış] <iban> [(<bank>) |]hesabına, [<description> için, |]<senderIban> numaralı [vadesiz|cari|ticari] hesabımdan <amount> <currency> [yatırılmasını|ödenmesini] [istiyorum|talep ediyorum].",
    "[<description> olan |Borcumuz olan ]<amount> <currency> tutarının <senderIban> hesabımıza borç kaydedilerek [<bank> müşterisi |]<recipient's> <iban> IBAN nolu hesabına alacak geçilmesi hususunda gereğini rica ederiz.",
    "Aşağıda bilgileri verilen alıcıya <senderIban> hesabımızdan <amount> <currency> gönderiniz. Alıcı <recipient>, [bankası <bank>, |]IBAN <iban>[, açıklama <description>|].",
    "<sender> olarak, [<bank> şubesinde bulunan |]<iban> hesabının sahibi <recipient> için <currency> <amount> ödeme yapmak istiyoruz. [Açıklama kısmına '<description>' yazılmalıdır. |]Tutar <senderIban> hesabımızdan [çekilecektir|karşılanacaktır].",
  ].join("|"),
  lead: "[Şubeniz|Bankanız] nezdindeki <senderIban> [nolu|numaralı] hesabımızdan aşağıdaki [ödemelerin|transferlerin|EFT işlemlerinin] yapılmasını rica ederiz.|Aşağıda dökümü verilen tutarların <senderIban> hesabımıza borç kaydedilerek ilgililere gönderilmesini arz ederiz.|<sender> adına kayıtlı <senderIban> IBAN numaralı hesaptan şu alıcılara ödeme yapınız:|Gönderen hesap: <senderIban>",
  clause: [
    "<recipient's> [<bank> nezdindeki |]<iban> [nolu |]hesabına [<description> olarak |]<amount> <currency>[ gönderilmesi| EFT|]",
    "<amount> <currency> [<description> karşılığı |]<recipient> [adına|lehine] [<bank> |]<iban> hesabına",
    "<recipient>, [<bank>, |]IBAN: <iban>, tutar: <amount> <currency>[ (<description>)|]",
    "<iban> [numaralı |]hesap sahibi <recipient> [(<bank>) |]için <amount> <currency>[, açıklama '<description>'|]",
    "[<description> için |]<recipient> hesabına <currency> <amount> ([<bank> |]<iban>)",
  ].join("|"),
  link: ", |; |, ayrıca | ve |. Bunun yanında ",
  total: "[Toplam|Genel toplam|Toplam tutar:] {total}",
  asides: [
    "[İşlem masraflarının|Masraf ve komisyonun] [hesabımızdan|{iban} nolu hesabımızdan] tahsil edilmesini kabul ederiz.",
    "Dekontun {phone} numaralı faksımıza [iletilmesini|gönderilmesini] bekleriz.",
    "Teyit için [muhasebeden|şirketimizden] {person} ile {phone} numarasından görüşebilirsiniz.",
    "{day} tarihli {money} tutarındaki talimatımız [iptal edilmiştir|geçersizdir].",
    "Bu faks talimatının aslı [en kısa sürede|kurye ile|posta ile] şubenize ulaştırılacaktır.",
    "Bakiyenin yetersiz kalması halinde {money} fon bozdurulmasına onay veriyoruz.",
    "İşlemin bugün saat {time} öncesinde tamamlanması önem taşımaktadır.",
    "Faks ile iletilen talimatlardan doğacak her türlü sorumluluk tarafımıza aittir.",
  ],
  closing: "Saygılarımızla,|Saygılarımla|Gereğini rica ederiz.|Bilgilerinize sunarız.|İyi çalışmalar dileriz.",
  role: "Genel Müdür|Mali İşler Müdürü|Muhasebe Şefi|Yetkili İmza|Şirket Müdürü",
  footer: "{city} V.D. ~~~ ~~~ ~~~~ Tic. Sicil No: ~~~~~~ [Mersis: ~~~~~~~~~~~~~~~~|]|Tel: {phone} Faks: {phone}",
  stamp: "ALINDI|İŞLEM YAPILDI|İMZA UYGUNDUR|TEYİT ALINDI|GELEN EVRAK",
  headings: {
    recipient: "Alıcı|Alıcı Adı|Ad Soyad / Unvan|Lehdar|Firma",
    iban: "IBAN|IBAN No|Alıcı Hesap|Hesap No",
    bank: "Banka|Banka Adı|Alıcı Banka",
    amount: "Tutar|Tutarı|Miktar",
    currency: "Döviz|PB|Para Birimi",
    description: "Açıklama|Konu|Not",
  },
};
