import type { Language } from "../language.ts";

export const turkish: Language = {
  code: "tr",
  regions: ["TR"],
  tellingWords: "tarih tarihi toplam tutar tesekkurler nakit miktar fiyat odeme",
  phrases: {
    billTo: "(fatura|teslimat) adresi",
    customer: "sayin|alici|musteri",
    scales: "bin|milyon|milyar",
    otherTerms: "ay sonu|i[sş] g[uü]n[uü]",
    longPeriods: "hafta",
    cashier: "kasiyer",
    change: "para ustu",
    cash: "nakit",
    receipt: "fis no",
    bank: "banka (hesap )?bilgileri",
    dueDate: "(son odeme|vade) tarihi",
    terms: "odeme kosullari",
    invoiceDate: "fatura tarihi",
    serialName: "numarasi$",
    amountName: "tutar|toplam|fiyat|miktar|\\bkdv\\b",
    dateName: "tarih",
  },

  titles: {
    invoice: "Fatura|e-Fatura|e-Arşiv Fatura|Satış Faturası|İrsaliyeli Fatura|Serbest Meslek Makbuzu",
    "credit-note": "İade Faturası|Alacak Dekontu",
    proforma: "Proforma Fatura",
    quote: "Fiyat Teklifi|Teklif",
    order: "Satın Alma Siparişi|Sipariş Formu|Sipariş Onayı",
    "delivery-note": "Sevk İrsaliyesi|e-İrsaliye",
    statement: "Hesap Ekstresi|Cari Hesap Ekstresi",
    reminder: "Ödeme Hatırlatması|İhtarname",
    other: "Tahsilat Makbuzu|Ödeme Dekontu",
  },
};
