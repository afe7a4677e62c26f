import type { Customs } from "../customs.ts";

/**
 * Patterns for `expand`. `{Doc}` is the document's kind, `{no}` the supplier's word for "number", and `<name>` a value
 * that the desk fills in. Facts are `label: value`, parted by `;`. `dates` are for `formatDate`.
 */
const invoice = {
  no: "No.|No.|No|Number|Number|number|#|#|no.|Nr.|ID|Num.",
  tax: "VAT|VAT|VAT|VAT|Tax|V.A.T.|Vat",
  days: "days",
  of: "of|dated|from|-|/",
  until: " - | to | – | through ",
  dates:
    "DD/MM/YYYY|DD/MM/YYYY|DD/MM/YYYY|D L YYYY|[D|DD] N YYYY|DD-N-YY[|YY]|YYYY-MM-DD|[L|N] D, YYYY|[DD/MM/YY|DD.MM.YYYY|DD-MM-YYYY|O L YYYY|DD/N/YYYY|D N, YYYY|L D , YYYY|D L , YYYY]",
  prefix: "INV|INV|INV|IN|I|SI|Inv|S",
  creditPrefix: "CN|CM|CR|SCN",
  orderPrefix: "PO|PO|SO|ORD|OD|P",
  company:
    "{last} {trade}|{coined}|{coined} {trade}|{last} & {last}|{word} {trade}|{city} {trade}|^^[^|] {trade}|{last}|[Blue|Green|North|Summit|Pacific|Global|United|Premier|Apex|Golden|Metro|National|American|Royal|First|Bright|Allied|The {last}] [{word} |]{trade}|{word}[works|ly|point|base| {word}]|{last}, {last} & {last}|{coined}[.com|.io| International| Europe| Group]",
  soleTrader:
    "{person} {trade}|{person} [t/a|trading as|dba] {coined}[ {trade}|]|{person}, [CPA|Esq.|MD|PhD]|Dr. {person}|{first} ^. {last}",
  institution:
    "University of {city}|City of {city}|{city} [County Council|General Hospital|School District]|The {word} [Institute|Foundation|Council]|{last} [Tobacco|Foods|Research Center]",
  addressExtra:
    "P.O. Box ~~~[~|]|Suite {900}|[Unit|Building|Floor] {20}|{last} [House|Business Park|Industrial Estate|Tower]",
  attention:
    "[Attn:|Attn.|Attention:|c/o|FAO|Mr.|Ms.||] {person}|[Attn: |]Accounts Payable|[Finance|Purchasing|Accounting] [Department|Dept.]",
  honorific: "Mr.|Mrs.|Ms.|Mr|Dr.|Miss",
  slogan:
    "[Quality|Service|Excellence] since 19~~|Your partner in [business|technology|print]|Attorneys at Law|[Sales|Design] · Service · [Repair|Support]|Wholesale & Retail|Certified Public Accountants|A division of {coined}",
  mailbox: "info|billing|accounts|sales|support|hello|ar|finance",
  bankName:
    "[Barclays|HSBC|Lloyds|NatWest|Chase|Wells Fargo|Citibank|HDFC|ING|Santander][ Bank|]|Bank of {city}|{last} [Bank|Trust|National Bank]",
  beforeTitle: "Your|Original|Copy|Your",
  afterTitle: "(Original)|- Copy|Summary|(Duplicate)|Original for Recipient|Details",
  titleNumber: " {no} <docNbr>| {no}: <docNbr>| #<docNbr>| # <docNbr>| <docNbr>| <docNbr>",
  dateLine: "<docDate>|{city}, <docDate>|Date: <docDate>|Issued [on |]<docDate>",
  page: "Page <page> of <pages>|Page <page>/<pages>|Page <page>|<page> / <pages>|Page: <page>",
  kind: "Document type|Type|Type of document",
  name: "Name|Company|Company name|Legal name",
  address: "Address|Street|Postal address",
  supplier:
    "From|From|Seller|Supplier|Vendor|Sold By|Bill From|Issued by|Remit To|Service Provider|Billed by|Pay to|Exporter",
  buyer:
    "Bill To|Bill To|Bill to|Billed To|Sold To|To|Invoice To|Customer|Client|Buyer|Billing Address|Invoice Address|Recipient|Bill to Address|Customer Details|Issued to|Prepared for|Charge To|Customer Name|For the account of",
  shipTo: "Ship To|Ship to|Deliver To|Delivery Address|Shipping Address|Shipped To|Consignee|Service Address|Job Site",
  phone: "Phone|Tel|Tel.|Telephone|T|Ph|Call",
  vatId:
    "VAT {no}|VAT {no}|VAT Reg. {no}|VAT Registration {no}|VAT ID|VAT|Tax ID|VAT Reg|EU VAT|VAT identification number|VATIN",
  ownVatId: "Our VAT {no}|[Seller|Supplier|Company] VAT [ID|{no}]",
  buyerVatId: "[Your|Customer|Client|Buyer|Customer's] [VAT {no}|VAT ID|Tax ID|VAT]",
  docNbr:
    "{Doc} {no}|{Doc} {no}|{Doc} {no}|{Doc} {no}|{Doc} {no}|{Doc} {no}|{Doc}#|{Doc}|{Doc} [Ref|Reference]|[Document|Doc.] {no}|Number|No.|Our {Doc} {no}|[Bill|Receipt|Serial] {no}",
  docDate:
    "{Doc} Date|{Doc} Date|{Doc} Date|{Doc} date|Date|Date|Date|Date of issue|Issue Date|Date Issued|Issued[ on|]|Date of {doc}|[Document|Billing|Bill] Date|Dated|[Tax Point|Date/Tax Point|Tax Date|Created|Invoiced on]|Date of Invoice|Invoice Issue Date|Statement Date|Transaction date",
  dueDate:
    "Due Date|Due Date|Due Date|Due date|Date due|Payment Due|Due|Due [By|On|on]|Pay By|Payment Due Date|Payable by|Please pay by|Net Due Date|Payment deadline|Last date of payment",
  validUntil: "Valid until|Expiry date|Expires|Valid through",
  terms: "Terms|Terms|Payment Terms|Payment terms|Terms of Payment|Credit Terms|Conditions",
  termsValue:
    "Net <bareDays>|NET <bareDays>|Net <days>|<days>|<days> net|<days> from invoice date|Within <days>|<earlyRate> <earlyDays>, net <bareDays>|<monthEndDays> [EOM|end of month]|<now>Due [on|upon] receipt|<now>[Immediate|COD|Prepaid]",
  customerNbr: "[Customer|Customer|Account|Client|Cust.|Acct.] {no}|Customer [ID|Code|Ref]|Account",
  orderNbr:
    "[Order|Order|PO|P.O.|Purchase Order|Your Order|Customer PO|Cust. Order] {no}|Purchase Order|PO|Your Order|Order|Customer P.O.|Order Ref[erence|.]|PO Reference|Order ID|Web order|Buyer's Order No.",
  orderDate: "Order Date|Date Ordered|PO Date|Ordered on|Order placed",
  deliveryNbr: "[Delivery Note|Delivery|Packing Slip|Shipment|Tracking|B/L|Waybill] {no}|Delivery Note",
  deliveryDate: "[Delivery|Ship|Shipping|Service|Dispatch|Supply] Date|Date [Shipped|of supply|of service]|Delivered",
  period: "[Billing|Service|Invoice|Statement] [Period|period]|Period[ covered|]",
  otherNbr:
    "[Contract|Project|Job|Quote|Vendor|Case|Matter|Transaction|Estimate|Agreement|Supplier|File|Ticket] {no}|Our Ref[.|erence]|Cost Center|Reference|Our Order {no}|Internal ref.",
  otherDate: "[Print|Contract|Next billing|Renewal|Start|Posting|Completion] date|Printed[ on|]",
  contact: "Contact|Salesperson|Sales Rep|Account Manager|Prepared by|Ordered by|Your contact|Attention",
  currency: "Currency|Currency|Invoice currency|Currency code|Curr.",
  method: "Payment Method|Payment|Pay via|Mode of payment|Method of payment|Payment type",
  transferName: "Bank transfer|Wire transfer|Check|BACS|ACH|On account",
  debitName: "Direct Debit|SEPA direct debit|AutoPay",
  cardName: "Credit Card|PayPal|[Visa|Mastercard|Amex] [ending in|****|-] ~~~~|Cash|Prepaid",
  paymentRef:
    "Payment [Reference|reference|Ref.|ref|ID]|Remittance [reference|information]|Reference to quote|Transfer reference|Payment communication",
  citedInvoice: "[Original |Related |Against ||]Invoice[ {no}|]|Applies to invoice|Invoice reference",
  position: "#|No.|Item|Pos.|Line|S.No.|Sl. No|Sr.",
  date: "Date|Date|Service Date|Day",
  code: "SKU|Item [#|No.|Code]|Code|Part [No.|Number|#]|Product [Code|ID]|Ref|Article|Cat. No.",
  hsn: "HSN|HSN/SAC|SAC",
  description:
    "Description|Description|Description|Item|Items|Product|Item Description|Details|Service[s|]|Particulars|Product / Service|Activity|Description of [Goods|Services]|Title|Charges|Name",
  quantity: "Qty|Qty|Quantity|Quantity|QTY|Qty.|Units|Hours|Hrs/Qty|Shipped|Qty Shipped|Count|Quan.",
  unit: "Unit|UOM|U/M|Per",
  units: "pcs|ea|EA|each|pc|box|Unit(s)|pack|set|kg|Nos|CS",
  timeUnits: "hrs|h|hours|days|month|Hour(s)|units",
  unitPrice:
    "Unit Price|Unit Price|Unit price|Price|Price|Rate|Rate|Unit Cost|Price Each|Each|Price/Unit|Net Price|Cost|List Price|Fee",
  lineDiscount: "Discount|Disc.|Disc %|Discount %",
  rate: "{tax}|{tax} %|{tax} Rate|{tax} rate|Tax Rate|% {tax}",
  lineTax: "{tax}|{tax} Amount|{tax} amount|Tax Amt",
  amount:
    "Amount|Amount|Amount|Total|Total|Line Total|Total Price|Ext. Price|Extension|Subtotal|Value|Extended|Net Amount|Charge",
  lineNet: "Net|Net Amount|Net Value|Amount|Taxable Value|Total excl. {tax}|Subtotal",
  lineGross: "Gross|Total|Gross Amount|Total incl. {tax}|Amount incl. {tax}",
  section:
    "[Order|PO] <orderNbr>|Delivery ~~~~~~ of <past>|Project: {coined}|Professional Services|Charges for <period>|Re: {word} {word}",
  goodsDetail:
    "[S/N|Serial No.|Lot|Batch|IMEI|EAN|ASIN]: ^~~~~~~~~~|[Color|Colour]: [Black|White|Blue|Red], Size: [S|M|L|{44}]|Warranty: {3} years|Country of origin: [CN|US|DE]|Delivered <past>",
  serviceDetail: "<period>|Period: <period>|[Ref|Ticket|ID]: ^^~~~~~|Completed <past>",
  carried: "Carried forward|Balance carried forward|Subtotal c/f|Page total|Continued",
  subtotal:
    "Subtotal|Subtotal|Subtotal|Sub Total|Sub-Total|Sub-total|SubTotal|Item[s|(s)] Subtotal|Total [Items|Goods|Fees]|Merchandise Total|Line total|Sum of line amounts|Sale Amount",
  discount:
    "Discount|Discount|Less discount|[Volume|Trade|Customer|Loyalty] discount|Promotion|Coupon|Rebate|Allowances",
  shipping:
    "Shipping|Shipping|Shipping & Handling|Freight|Delivery|Postage|Carriage|Shipping charges|S&H|Delivery charge|Postage & Packing|Handling fee",
  charges: "Other|Misc. Charges|Surcharges|Total charges|Rounding|Round Off",
  rounding: "Rounding|Round Off|Rounding adjustment",
  net: "Net [Amount|Total|amount|total|Value]|Total Net[ Amount|]|Total [excl.|excluding|before|ex|without] {tax}|Subtotal [excl.|ex.] {tax}|Taxable [Amount|Value]|Untaxed Amount|Net|Amount excl. {tax}|Total (net)|Tax basis total",
  rateLine:
    "{tax} <rate>|{tax} <rate>|{tax} (<rate>)|{tax} (<rate>)|{tax} @ <rate>|{tax} at <rate>|<rate> {tax}|{tax} <rate> [on|of] <base>|{tax} (<rate> on <base>)|[Total|Plus|Add] {tax} <rate>|{tax} - <rate>|{tax}@<rate>",
  rateIncluded:
    "[Includes|Incl.|Including|of which] {tax} [at |]<rate>|[Includes|incl.] <rate> {tax}|{tax} <rate> included|{tax} (<rate>)",
  taxTotal: "{tax}|{tax}|{tax}|Total {tax}|{tax} Total|{tax} Amount|Total Tax[es|]|Total {tax} amount",
  taxIncluded: "[Includes|Including|of which|Included] {tax}|{tax} included",
  taxCode: "Code|{tax} Code|Category|Type",
  taxBase: "Net|Base|Net Amount|Taxable [Amount|Value]|Basis|Goods|Base amount",
  sum: "Total|Total|Totals|Sum",
  total:
    "Total|Total|Total|TOTAL|TOTAL|Grand Total|Grand Total|Invoice Total|Total Amount|Total [incl.|including|inc|with] {tax}|Gross [Total|Amount]|Invoice Amount|Total Invoice [Amount|Value]|Order Total|Total Charges|Total [for|of] this invoice|Total Price|Total (gross)|Total Amount After Tax|Total Paid Price|Total Cost|Total Billed|Total with VAT|Amount",
  creditTotal: "Total Credit|Credit Amount|Credit Note Total|Amount credited|Refund Total",
  currentCharges: "[Total |][Current|New] Charges|Total this bill|Invoice Total",
  due: "Amount Due|Amount Due|Amount due|Total Due|Total Due|Balance Due|Total Amount Due|Total Payable|Amount Payable|Please Pay[ This Amount|]|Total to pay|Pay This Amount|Net Payable|To Pay|Net Amount Due|Due payable amount|Total outstanding|Amount to be paid|Invoice balance|Total Due Now",
  balance:
    "Balance Due|Balance Due|Balance|Remaining [Balance|amount]|Outstanding[ Amount| Balance|]|Amount remaining|Left to pay|Open amount",
  paid: "Amount Paid|Paid|Payments|Payments/Credits|Payment [received|Made]|Less Amount Paid|Total Paid|Paid to date|Paid by [card|PayPal]|Payments Applied",
  deposit:
    "Deposit[ paid| received|]|Less [Deposit|advance|retainer]|Advance [payment|paid]|Prepa[id amount|yment]|Down payment|Credit applied|Already paid",
  withheld: "Withholding tax|Less tax withheld|WHT|Tax withheld",
  arrears: "Past Due[ Amount|]|Balance [brought |]forward|Overdue balance",
  previous: "Previous [Balance|bill]|Last bill[ amount|]|Amount of last statement",
  received: "Payment received - thank you|Payments received|Your last payment",
  exchangeRate: "rate|exchange rate|FX|at",
  bankHeading:
    "Bank Details|Payment [Details|Information|Instructions]|Banking details|Wire instructions|How to pay|Please remit to|Our bank account",
  bank: "Bank|Bank Name|Bank name",
  iban: "IBAN|IBAN|IBAN|IBAN|IBAN {no}|Account (IBAN)|Bank account",
  holder: "Account [Name|holder|name]|Beneficiary|Payee|Payable to",
  slip: "Payment part|Remittance Advice|Please detach and return with your payment|Payment Slip",
  payableTo: "Payable to|Remit to|Make checks payable to|Mail payment to",
  payableBy: "Payable by|Customer|From",
  enclosed: "Amount Enclosed|Amount paid|Check No.",
  greeting: "Dear [Sir or Madam|Customer|{first}|Mr. {last}|Ms. {last}],|Hi {first},|Gentlemen:",
  regards: "Kind regards,|Sincerely,|Yours faithfully,|Very truly yours,|Authorized Signatory",
  intro:
    "Thank you for your order. We invoice you as follows:|For professional services rendered [through <past>|in {month}]:|As per your order <orderNbr> of <past> we charge:|This invoice is for the billing period <period>|Please find below the details of your purchase.|Here is your invoice <docNbr>.",
  headline:
    "<due> due <dueDate>|Total amount due on <dueDate>   <due>|<paid> paid on <today>|Your bill is <total>|Please pay <due> by <dueDate>",
  prose:
    "For <what> we charge <net> plus <rate> {tax} (<tax>), a total of <whole>.|Our fee for <what> comes to <whole>, including {tax} of <tax>.|Please accept this letter as our invoice in the amount of <whole> for <what>.|The amount due for <what> is <whole>.",
  payNote:
    "Please [pay|transfer|remit] <due> [by|before|no later than] <dueDate>.|Payment is due within <days>[ of the invoice date| of receipt|].|Please pay within <days> quoting [invoice number <numberAsRef>|reference <ref>].|Please transfer the amount of <due> to [account |IBAN |]<iban>, stating <ref>.|Payment due [by|on] <dueDate>.|Make all checks payable to <supplier>|Please use the following [reference|communication] for your payment: <ref>|Terms: Net <days>|Payable [by|until] <dueDate> without deduction.|Please include the invoice number with your payment.|<now>Payment is due upon receipt.|Please remit to: <supplier>, P.O. Box ~~~~, {city}",
  debitNote:
    "<due> will be [debited|collected] from your account <buyerIban> on <dueDate>.|We will collect this amount by Direct Debit on [or after |]<dueDate>.|Your account <buyerIban> will be debited. Mandate ^^~~~~~~.|Do not pay. AutoPay is scheduled for <dueDate>.",
  earlyNote:
    "<earlyRate> discount if paid by <earlyDate>[ (<earlyCut>)|].|Pay <earlyDue> by <earlyDate>, or <due> by <dueDate>.|<earlyRate> discount within <earlyDays>, net <days>.|You may deduct <earlyCut> if paid before <earlyDate>.",
  lateNote:
    "A [finance|service] charge of 1.5% per month applies to [past due|overdue] balances.|A late fee of <fee> applies after the due date.|Interest of {12}% is charged on accounts over [30|60|90] days.",
  paidNote:
    "Paid [in full|with thanks][ on <today>|].|PAID|Your card ending in ~~~~ was charged <paid> on <today>.|This invoice has been paid. No action is needed.|Payment of <paid> received, thank you.",
  creditNote:
    "This credit relates to invoice <sibling> [of|dated] <past>.|The amount will be refunded to your account.|Credit for goods returned against invoice {no} <sibling>.",
  reminderNote:
    "Our records show that the following invoices are overdue. Please pay by <future>.|We have not yet received payment for invoice <sibling> of <past>.",
  reverseCharge:
    "Reverse charge: VAT to be accounted for by the recipient[ under Article 196 of Directive 2006/112/EC|].|Zero-rated [intra-Community supply|export].|Tax to be paid on reverse charge basis",
  exempt: "Exempt from {tax}.|Not registered for {tax}.|No {tax} has been charged.",
  currencyNote: "All [amounts|prices] [are |]in <currency>|Payable in <currency>[ only|]|Amounts shown in <currency>.",
  closing:
    "Thank you for your business[!|.]|Thank you[!|]|Questions? Call {phone} or visit {domain}|This is a computer generated invoice and needs no signature.|We appreciate your prompt payment.|Please keep this document for your records.|E. & O.E.|Returns are accepted until <future>.",
  subject:
    "Terms and Conditions|General Terms of Sale|Changes to our prices|Important information about your account|Notice of renewal|Privacy notice",
  legal:
    "Goods remain our property until they are paid for in full.|Claims must be made within {30} days of delivery.|Our general terms and conditions apply, and are available at {domain}.|Liability is limited to <sum> for each event.|From <future> the monthly fee will be <fee>.|Either party may end the agreement with {6} months' notice.|Invoices must be disputed in writing before they fall due.|Any dispute is subject to the courts of {city}.|Orders under <sum> carry a handling charge of <fee>.|We refer to your letter of <past> and enclose the signed agreement.",
  remarks: "Notes|Note|Comments|Remarks|Terms & Conditions|Additional information|Memo|Declaration",
  lineAmount: "Amount",
  extraColumn: "Ordered|B/O|Weight|List|Pack|Size|Days|Warehouse",
  remark:
    "<supplier> is [a company |]registered in {city} under number ~~~~~~~.|© 20[1|2]~ <supplier>. All rights reserved.|This invoice was issued by <supplier>, {99} {street}.|You saved <fee> on this order.|Your next invoice will be issued on <future>.|Your credit limit is <sum>.|This invoice replaces pro forma invoice <sibling> of <past>.|You have earned {900} points.|Amount in words: [One|Two|Five|Nine] [Thousand|Hundred] [and |][Forty|Sixty Two|Eighteen] Only|We declare that this invoice shows the actual price of the goods described.|Usage charges for this period are shown in your account at {domain}.|Payments are processed by {coined} Payments Ltd.|Total items: {20}|Please quote your account number in all correspondence.|This is not a payment confirmation.|Prices include all applicable taxes and fees.|Total weight {99}.~ kg in {9} packages",
  dueBy:
    "[Total|Amount|Balance|Total amount] due [on|by] <dueDate>|Please pay by <dueDate>|<debit>To be collected on <dueDate>",
  soleNbr: "[Booking|Receipt|Reference|Transaction|Confirmation|Payment] [{no}|ID]|Ref[.|erence]",
  heading:
    "Summary|Account Summary|Order Details|Payment Details|Charges|Your Stay|Booking Details|Details|Billing Information|Summary of Charges|Description of Services|Overview|Thank you|Items Ordered|Important Information",
  aroundTitle:
    "{trade} <title>|{coined} {trade} <title>|<title> / [Receipt|Delivery Note|Statement|Cash Memo]|Monthly <title>|<title> for {month}|Electronic <title>",
  imprint:
    "[Powered by|Created with|Generated by|Sent via] {coined}[ Inc.| Ltd| Accounting|]|© 20[1|2]~ {coined} [Software|Group|Holdings][ Inc.|]|https://{coined}.com/print/~~~~~|Printed <future> by {person}|A member of the {last} Group",
  appendix: "Usage details|Itemised calls|Time sheet|Appendix|Transaction history",
  product:
    "[Steel|Plastic|Wireless|Heavy Duty|Organic|Cotton|LED|Office|Aluminium|Black|White|Portable|Oak|Glass|USB|Large|Digital|Stainless|||] [Bolt|Cable|Chair|Desk|Paper|Toner|Filter|Valve|Pump|Monitor|Keyboard|Lamp|Gloves|Shirt|Coffee|Bracket|Hose|Battery|Adapter|Labels|Envelopes|Cartons|Bearing|Panel|Drill|Case|Headphones|Router|Bottle|Tape|Switch|Sensor|Folder|Printer|Tablet|Shoes|Cabinet|{word}|{word}|{word}]",
  goodsName:
    "Supply|Supplies|Industries|Manufacturing|Trading|Wholesale|Products|Equipment|Foods|Packaging|Distribution|Scientific",
  shopName: "Store|Retail|Online|Direct|Shop|Outlet|Books|Electronics",
  softwareName: "Software|Cloud|Technologies|Labs|Web Services|Systems|Hosting|Digital",
  servicesName:
    "Consulting|Associates|Partners|Design|Studio|Advertising|Research|Media|Communications|Solutions|Laboratories|Productions",
  craftName: "Plumbing|Electrical|Construction|Motors|Roofing|Landscaping|Cleaning|Builders",
  hotelName: "Hotel|Inn|Suites|Resort|Rooms|Hospitality",
  telecomName: "Telecom|Mobile|Networks|Broadband|Wireless",
  utilityName: "Energy|Power|Water|Gas & Electric|Utilities",
  healthName: "Clinic|Dental|Physiotherapy|Medical Group|Health",
  transportName: "Logistics|Freight|Airlines|Express|Travel|Rail|Couriers",
  insuranceName: "Insurance|Mutual|Assurance|Underwriters",
  rentName: "Properties|Realty|Estates|Leasing|Rentals",
  goodsItem:
    "{product}[| {spec}|, {spec}]|{coined} {product} {spec}|{product} {spec}, [box|pack|case] of {50}|{product} for {product} {spec}",
  shopItem:
    "{coined} {product} {spec}[| (Black)| - Blue, {spec}]|{product}[| {spec}]|{coined} {spec} {product} with {product}|The {word} of {word} (Paperback)",
  softwareItem:
    "[{coined} |][Pro|Team|Business|Starter|Enterprise|Standard] [Plan|Subscription|License][| (monthly)| - annual| ({50} seats)]|[Cloud storage|Data transfer|API requests|Compute|Support|Web hosting|Backup|SSL certificate|Virtual server|Database service][| {spec}| - {month}]|Domain renewal {coined}.com",
  servicesItem:
    "[Consulting|Design|Development|Translation|Training|Legal|Accounting|Marketing|Photography|Research|Editing|Project management|Advertising|Printing|Media|Testing] [services|fee|work|hours|retainer|expenses][| - {month}| for {coined} project]|[Preparation|Review|Analysis|Production] of [annual accounts|contract|report|artwork|survey|campaign materials][| as agreed on <past>]|Travel expenses|Meeting with {person}|Out-of-pocket expenses|Full page ad, {month} issue|{word} {word} study",
  craftItem:
    "[Install|Replace|Repair|Supply and fit|Inspect|Remove] {product}|Labo[u|]r[| - technician]|Call-out charge|Materials|{product} {spec}|Waste disposal",
  hotelItem:
    "Room [charge|Charges]|Accommodation[| - Double room]|Breakfast|Parking|City tax|Minibar|Restaurant|Laundry|[Deluxe|Standard] Room, {5} nights",
  telecomItem:
    "[Mobile|Broadband|Fibre|Unlimited] plan[ {spec}|]|Line rental|[National|International|Roaming] calls|Data add-on|Text messages|Equipment rental|Monthly charges",
  utilityItem:
    "[Electricity|Gas|Water] [usage|supply][ {999} kWh|]|Standing charge|Delivery charges|Meter rental|Sewer service|Environmental levy",
  healthItem:
    "[Initial|Follow-up] consultation|Office visit|X-ray|Blood test|Therapy session, {6}0 min|Dental cleaning|Vaccination",
  transportItem:
    "[Freight|Flight|Ticket|Transfer|Trip] {city} [-|to] {city}|Fuel surcharge|Base fare|Baggage fee|Customs clearance|Seat reservation|Airport charges",
  insuranceItem: "[Liability|Motor|Property|Travel|Health] [insurance|cover|premium]|Policy fee|Renewal premium",
  rentItem: "Rent [for |]{month}|Service charge|Parking space {99}|Office unit {40}|Equipment lease|Utilities",
  goodsFacts:
    "Ship Via: [UPS Ground|FedEx|Truck|DHL|Best Way]|F.O.B.: [Origin|Destination|{city}]|Incoterms: [DAP|EXW|FCA] {city}|Total weight: {400}.~~ kg",
  shopFacts: "Carrier: [UPS|DHL|Royal Mail|USPS]|Tracking: 1Z~~~^~~~~~~~~|Transaction ID: ~^~~~~^^~~~~",
  softwareFacts: "Workspace: {coined}|Subscription: sub_^~^^~~^|Next renewal: <future>|Domain: {coined}.com",
  servicesFacts: "Project: {word} {word}|Job No.: ~~~~|Matter: ~~~~~-00~|Product: {coined}",
  craftFacts: "Work order: ~~~~~|Vehicle: ^^~~ ^^^;Mileage: ~~,~~~|Technician: {person}",
  hotelFacts:
    "[Arrival|Check In]: <past>;[Departure|Check Out]: <today>|Room[ No.|]: {500}|Guest[ Name|]: {person}|[Booking ID|Confirmation No.|Folio]: ^^~~~~~~",
  telecomFacts: "[Mobile|Phone] number: 07~~~ ~~~~~~|Next bill date: <future>|Plan: {coined} {50}",
  utilityFacts: "Meter number: ^~~~~~~~|Previous reading: ~~~~~;Current reading: ~~~~~|Next reading: <future>",
  healthFacts: "Patient: {person}|Date of birth: 0{9}/0{9}/19~~|Member ID: ^~~~~~~~",
  transportFacts: "Passenger: {person}|[PNR|Booking reference]: ^^~^^~|Travel date: <future>|AWB: ~~~-~~~~~~~~",
  insuranceFacts: "Policy number: ^^~~~~~~~|Effective date: <future>|Sum insured: <sum>",
  rentFacts: "Property: {99} {street}|Lease: ^-~~~~|Deposit held: <sum>",
};

/**
 * Patterns for `expand`. `<amount>` and `<date>` are slots for values, and `;` parts the
 * headings of a table.
 */
const receipt = {
  /** The plainest word comes first, and also heads the sums of a table. */
  total:
    "Total|Total|Total|Total|Total|Total|Total|TOTAL|TOTAL|[Total|Amount|Balance|Amt|Bal] Due|[Total|Amount|Balance] Due|Balance|Grand Total|Total [Amount|Sale|Purchase|Paid|Payable|Amt|Charge|Owed]|[Order|Sale|Bill|Receipt|Net|Invoice|Transaction] Total|[Total to|To|Amount to|Balance to|Please] Pay|[**|***|****] [Total|Balance|BAL]|Amount[| Payable| Paid]|[TOTL|TTL|TL|TOT|Due|Payment]",
  tableTotal:
    "[Dine In|Dine-In|Eat In|Eat-In|Take Out|Take-Out|Takeaway|To Go|Drive Thru|Carry Out|Check|Table|Bill|Here] Total",
  grossTotal: "Total [incl.|inc|Incl|including|with|Inclusive of] {tax}|Total ([incl.|inc] {tax})",
  subtotal:
    "Subtotal|Subtotal|Sub Total|Sub-Total|SubTotal|Sub total|[SUBTTL|SUB TTL|Subtl|Sub|ST|Sub. Total|Merchandise|Sales]|[Item|Items|Food|Goods|Mdse|Gross] [Total|Subtotal]",
  finalTotal: "Grand Total|Grand Total|[Total|Amount|Balance] Due|Total [Payable|to Pay|Amount]|Net [Amount|Payable]",
  net: "Net[| Total| Amount| Sales]|Total [excl.|ex|before] {tax}|Taxable[| Amount| Total]|Amount excl. {tax}",
  taxLine: "{tax}|{tax}|{tax}|{tax} {rate}|{tax} [@|@ ]{rate}|{tax} ({rate})|{rate} {tax}",
  taxTotal: "Total {tax}|{tax} Total|{tax} Amount|{tax}",
  taxIncluded:
    "{tax} [included|Included|incl.|Included in Total|Amount|Content]|[Includes|Incl.|Total includes|of which] {tax}|{rate} {tax} [Included|Incl]",
  taxTitle: "{tax} [Summary|Analysis|Breakdown|Details]",
  taxColumns: "[Rate|{tax} %|Code|{tax} Rate];[Net|Excl.|Amount|Taxable];[{tax}|Tax];[Gross|Total|Incl.]",
  discount: "Discount|Coupon|Promo[|tion]|[Member|Staff|Senior|Store|Loyalty] [Discount|Savings]|Total Discount|Disc.",
  service:
    "Service [Charge|Chg|Fee]|Svc [Chg|Charge]|Service|Delivery [Fee|Charge]|Surcharge|[Auto |]Gratuity|[S.C.|SVC|Serv Chg]|[Bag|Card|Handling] Fee|[Bottle |]Deposit",
  rounding: "Rounding|Rounding Adj[|.|ustment]|Round Off|Rounded",
  roundedTotal: "Rounded Total|Total Rounded|Grand Total|Net Total|Total|Amount Due|Total Payable",
  cash: "Cash|Cash|Cash|Cash [Tend|Tendered|Received|Paid|Payment]|Tendered|Amount Tendered|Paid|Total Tendered|Received",
  card: "{brand}|{brand}|{brand} [Tend|Credit|Debit|Payment|~~~~|#XXXX~~~~]|[Credit|Debit][| Card| Tend]|Card[| Payment]|Contactless|Paid by Card|Payment",
  voucher: "Gift [Card|Voucher|Cert]|Voucher|Store Credit",
  allPaid: "Total [Paid|Tendered|Tender|Payment|Payments]|Amount [Paid|Received]|Paid",
  change: "Change|Cash Change|Change|Change|Change Due|Your Change|Cash Change|Change Given|CHNG|CG",
  settled: "Balance[| Due]|[Amount|Total] Due|Remaining|Outstanding|Change[| Due]|Cash Back",
  tip: "Tip|Tip|Gratuity|+ Tip|Tip Amount",
  withTip: "Total|Total|= Total|Grand Total|Total [Paid|Charged|with Tip]",
  tipTitle: "Suggested [Tip|Tips|Gratuity][|:]|[Tip|Gratuity] Guide|Quick Tip Guide|For your convenience:",
  savings:
    "You saved <amount>[| today|!]|Total Savings[|:] <amount>|Your [total |]savings [today|this visit]: <amount>|[Year to date|YTD] savings <amount>|[Gift card|Rewards|Remaining card] balance[|:] <amount>|Total [Discount|Coupons] <amount>",
  saved: "Total [Savings|Saved|Coupons|Discounts]|You Saved|[Card|Member|Your] Savings|[Gift Card|Rewards] Balance",
  formerPrice: "Was|Reg|Regular Price|Orig|List",
  share: "[Even|Equal] Split|Per [Person|Guest|Cover|Head]|Each Guest Pays|Average per Guest",
  points: "Points [Earned|Balance|this visit]|Total Points|[Rewards|Bonus|Loyalty] Points|[Opening|New] Points Balance",
  items: "Items|Item(s)|Qty",
  categories: "Food;[Beverage|Liquor|Bar|Beer|Wine]|Food [Total|Sub-Total];[Bar|Drinks|Beverage] Total",
  itemCount:
    "Total [Items|Qty|Item(s)|Quantity]|[# |]Items Sold|Item Count|No. of Items|Total number of items sold =|Items",
  date: "Date|Date|Date|Date|DATE|Date/Time|[Bill|Order|Invoice|Sale|Trans] Date|Printed|Dt|Ordered|Closed",
  time: "Time",
  facts:
    "[Receipt|Rcpt|Invoice|Bill|Ticket][ #| No:| No.|:|#] ~~~~[|~|~~~]|[Trans|Tran|Txn|Transaction|TR#|TRN][|:] ~~~~[|~~]|[Cashier|Operator|Served by|Clerk|Associate][:|] [{first}|{first} ^|{999}]|[Reg|Register|Till|POS|Lane|Terminal][|:| #] {20}|[Store|ST#|Branch|Str][|:] ~~~~|Order[ #|:| No ]{999}|[Customer|Member][|:] [{first}|******~~~~]",
  tableFacts:
    "[Table|Tbl|TABLE][|:| #] {60}[||/1]|[Guests|Gst|Covers|Pax|Party][|:] {8}|[Server|Waiter|Host|Staff|Your server][:|] {first}[| ^]|[Check|Chk|Check #|Order #|Bill No][|:] ~~~[|~|~~]|[Dine In|Take Out|To Go|Eat In|Bar|Dining Room]|[Station|Seat|Term] {9}",
  title:
    "[Sales |Customer |Official |]Receipt|Tax Invoice|Invoice|[Customer|Guest|Merchant] Copy|Guest Check|Sale|Duplicate|Cash [Sale|Bill]",
  welcome: "Welcome[| to]|Thank you for [choosing|visiting|shopping at]",
  slogan:
    "[Fresh|Quality|Value|Good food|Low prices|Great taste] [every day|you can trust|for less|since 19~~|made simple]|Est. 19~~|Open [7 days|24 hours|daily {9}am - {11}pm]|Your [local|friendly|neighborhood] [store|choice|favorite]|[Store |]Manager[|:] {first} {last}|Mon-[Fri|Sat] {9}[:|.]00-2{2}[:|.]00|Store #{9999}",
  thanks:
    "Thank you[|!|, come again| for your [visit|business|purchase|custom]]|Please [come|call] again|Have a [nice|great] day[|!]|Thank you for [shopping at|visiting|choosing] {company}|See you [soon|next time]!",
  notes:
    "Please [keep|retain] [this|your] receipt[| for your records]|Returns accepted within [14|28|30|90] days with receipt|No [refunds|exchange] without receipt|Tell us how we did at {web}|Take our survey within {7} days for a chance to win <amount>|Survey code: ~~~~-~~~~-~~~~-~~|User ID: ~~~~ ~~~~~~ Password: ~~~ ~~~|Get <amount> off your next [visit|purchase|order]|Spend <amount> or more and save {3}0%|Follow us @{last}|WiFi password: {last}~~~|Now hiring! Apply at {web}|Goods sold are not returnable|Questions? Call {phone}|Free delivery on orders over <amount>|Join our rewards club today|Service [not |]included",
  laterDate:
    "[Return|Exchange] [by|before][|:] <date>|[Offer|Coupon|Voucher|Points|Survey] [expires|valid until|valid thru|ends][|:] <date>|[Expires|Exp|Valid until|Expiry date][|:] <date>|Last day for returns is <date>|Policy ^ {9}0 days expires on <date>|Join us on <date> for live music",
  phone: "Tel[:|.|] |Tel: |Phone[:|] |Ph[:|.] |T: |||",
  itemColumns: "[Qty|QTY|Qt];[Item|Description|Product|Item Name];[Price|Rate|Unit|U/Price];[Amount|Total|Amt|Value]",
  cardTitle: "[Credit Card |Debit |Card |]Sale|Purchase|[Cardholder|Customer] Copy|Transaction Record|Card Payment",
  cardFacts:
    "[Auth|Approval|Authorization][| Code| #]: ~~~~~[~|^]|[Ref|Reference|RRN|Seq][| No| #]: ~~~~~~~~[|~~~~]|AID: A00000000~1010|[TID|Terminal ID|Term]: ~~~~~~~~|[MID|Merchant ID|Merchant]: [~~~~~|*****]~~~~~|Entry [Method|Mode]: [Chip|Swiped|Contactless]|TVR: 00000~8000|Batch[|#]: 000~~~|[Exp|Expiry|Exp Date]: [XX/XX|**/**|0{9}/2~]",
  cardAmount: "Amount|Amount|Total|Sale[| Amount]|Purchase|Total Purchase|Base[| Amount]|AMT",
  approved:
    "Approved[| - Thank you]|PIN Verified|No signature required|I agree to pay the above total amount according to card issuer agreement|Please debit my account",
  conversion: "Exchange rate|Rate|FX Rate",
  groceries:
    "[Whole|Skim|2%|Oat] Milk[| 1L| Gal]|Bananas|[White|Wheat|Rye] Bread|[Large|Free Range] Eggs[| 12]|[Cheddar|Swiss|Cream] Cheese|[Org |Red |]Apples|[Chkn|Chicken] [Breast|Thighs]|Ground Beef|[Orange|Apple] Juice|[Greek |]Yogurt[| 500g]|Tomatoes|[Potato|Tortilla] Chips|[Spring|Sparkling] Water[| 1.5L| 24PK]|Pasta[| Sauce]|[Basmati|Brown] Rice|Butter|Onions|Avocado|Cereal|Paper Towels|Carrier Bag|[Dark|Milk] Choc|Frozen Peas|Cola [2L|330ml|12PK]|Total Care Rinse|Dates 250g|Cashews|Strawberries|Dish Soap|Bacon",
  goods:
    "[Mens|Womens|Kids] [T-Shirt|Jeans|Socks|Jacket|Shoes]|[AA|AAA] Batteries|USB Cable[| 2M]|[LED |]Light Bulb|Shampoo|Toothpaste|Notebook[| A4]|Ballpoint Pen|Paint [Brush|Roller]|Wood Screws 4x40|Duct Tape|Greeting Card|Candle|Phone Case|Vitamin [C|D3]|Pain Relief 200mg|Paperback|Storage Box|Bath Towel|Dog Food|Ink Cartridge|Gift Wrap|Extension Cord",
  dishes:
    "[Cheese|Veggie|Bacon|Chicken] Burger|[Caesar|Greek|House|Side] Salad|[French|Lg|Sweet Pot] Fries|Fish & Chips|[Margherita|Pepperoni] Pizza|[Ribeye|Sirloin][| 10oz]|Pad Thai|[Chicken|Lamb|Veg] [Curry|Biryani|Wrap|Kebab]|[Fried|Steamed] Rice|Soup of the Day|[Fish|Beef] Tacos|Wings[| 10pc]|Salmon[| Roll]|[Club|Turkey] [Sandwich|Sub]|Cheesecake|Garlic [Bread|Naan]|Combo #{9}|Lunch Special|Nachos|Pancakes|Open Food|Spring Rolls|[Iced Tea|Soda|Diet Cola|Lemonade]|[Draft Beer|IPA|Lager|Gls Merlot|House White|Margarita]",
  snacks:
    "[Sm |Med |Lg |Iced |][Latte|Cappuccino|Americano|Coffee|Mocha|Tea]|Flat White|Espresso|Croissant|[Blueberry |]Muffin|Bagel|Cookie|Hot Chocolate|Donut|Smoothie|Bottled Water|Toastie",
  modifiers: "No [Onion|Ice|Mayo|Cheese]|Extra [Sauce|Hot|Shot]|Medium[| Rare]|Well Done|Side [Ranch|Salad]|To Share",
  fuel: "Unleaded[| 95| 87]|Diesel|Regular|Premium|Super Unl|UNLD|E10",
  pump: "Pump[| #| No.]",
  volume: "Litres|Volume|Qty",
  unitPrice: "Price/L|Unit Price|Price",
  fuelTotal: "Fuel [Total|Sale]|Total Fuel",
  entry: "Entry[| Time]|In|Arrival|From|Start",
  exit: "Exit[| Time]|Out|Paid|Paid at|End",
  parking: "Parking[| Fee| Charge]|Fee|[Daily|Hourly] Rate|Short Stay",
  parkingFacts:
    "[Duration|Length of stay|Time parked]: {9}h {59}m|[Plate|Vehicle]: ^^~~ ^^^|[Space|Bay|Pay Station|Machine] {99}|Ticket[ #|: ]~~~~~~",
  fare: "Fare|Meter[| Fare]|Trip Fare|Base Fare",
  extras: "Extras|Tolls|[Airport|Booking|Night|Peak] [Fee|Surcharge]|Waiting Time|Luggage",
  taxiFacts:
    "[Cab|Taxi|Vehicle|Medallion][ #|: ]~^~~|Driver[ ID|]: ~~~~~|[Distance|Dist][:|] {25}.~[|~] [km|mi]|Trip[ #|: ]~~~~|[Tariff|Rate] {3}|[Start|Pickup] 1~:{5}~",
  groceryName: "[Market|Supermarket|Foods|Grocery|Mart|Food Store|Fresh Market|Liquor|Superstore|Wholesale]",
  retailName: "[Pharmacy|Hardware|Books|Outfitters|Electronics|Home & Garden|Stores|Supply|Outlet|Stationery|& Sons]",
  restaurantName:
    "[Grill|Restaurant|Kitchen|Bar & Grill|Diner|Bistro|Pizzeria|Steakhouse|Tavern|Sushi|BBQ|Thai Cuisine|Inn]",
  cafeName: "[Cafe|Coffee|Bakery|Coffee House|Deli|Espresso Bar|Donuts|Burgers]",
  fuelName: "[Fuel|Service Station|Petroleum|Gas & Go|Oil|Services|Travel Center]",
  parkingName: "[Parking|Car Park|Garage|Parking Services]",
  taxiName: "[Taxi|Cabs|Cab Co.|Taxis|Car Service]",
  name: "[{last}|{last}|{first}'s|{last}'s|{city}|{coined}|[The |][Golden|Blue|Red|Royal|Little|Old|Green|Lucky|Happy|Grand] [Dragon|Oak|Lion|Harbor|Garden|Star|Valley|Leaf|Door|Palace]|{last} & {last}] {trade}|{coined}[| {trade}]|{last}'s",
};

const customs: Partial<Customs> = {
  supplierAtTop: 0.88,
  windowEnvelope: 0.15,
  buyerRight: 0.2,
  numberInTitle: 0.22,
  hashBeforeNumber: 0.1,
  dueInHeader: 0.14,
  schedule: 0.02,
  payNote: 0.45,
  foreignCurrency: 0.1,
  hiddenRate: 0.4,
  netAfterCharges: 0.35,
  netAsSubtotal: 0.7,
  alwaysPoint: true,
  point: 0.65,
  spacedGroups: 0.03,
  ungrouped: 0.12,
  signAfter: (isSymbol, currency) => (isSymbol ? (currency === "EUR" ? 0.25 : 0) : 0.45),
  spaceAfterSymbol: 0.15,
  minusBracketsWeight: 2,
  spaceBeforePercent: 0.1,
  separators: [",", "."],
  codeAfter: 0,
  namedMonthWeight: 17,
  totalAsSubtotal: true,
};

export const english = { code: "en", customs, invoice, receipt };
