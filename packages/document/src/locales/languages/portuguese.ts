import type { Language } from "../language.ts";

export const portuguese: Language = {
  code: "pt",
  regions: ["PT", "BR"],
  tellingWords: "obrigado dinheiro quantidade preco troco vencimento contribuinte emissao cnpj",
  phrases: {
    billTo: "faturar a|tomador de servicos?|morada de (faturacao|entrega)",
    customer: "cliente|destinatario",
    scales: "milh(ao|oes)",
    otherTerms: "fim do m[eê]s|dias [uú]teis",
    longPeriods: "m[eê]s",
    cashier: "operador",
    change: "troco",
    cash: "dinheiro|numerario",
    receipt: "cupom fiscal",
    bank: "dados bancarios|nib",
    dueDate: "vencimento",
    terms: "condic(ao|oes) de pagamento",
    invoiceDate: "data da fac?tura",
    amountName: "preco|quantidade|montante",
    dateName: "vencimento|emissao",
    dateFillers: "de|feira",
  },

  titles: {
    invoice:
      "Fatura|Factura|Fatura-Recibo|Fatura simplificada|Nota Fiscal|Nota Fiscal Eletrônica|Nota Fiscal de Serviços Eletrônica|NFS-e|NF-e|DANFE",
    "credit-note": "Nota de crédito|Nota de devolução",
    proforma: "Fatura pró-forma|Fatura proforma",
    quote: "Orçamento|Proposta comercial|Cotação",
    order: "Nota de encomenda|Pedido de compra|Confirmação de encomenda",
    "delivery-note": "Guia de remessa|Guia de transporte",
    statement: "Extrato de conta|Extrato de conta corrente",
    reminder: "Aviso de cobrança|Lembrete de pagamento",
    other: "Recibo|Comprovativo de pagamento",
  },
};
