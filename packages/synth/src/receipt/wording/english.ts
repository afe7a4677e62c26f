/**
 * What an English receipt says, as patterns for `expand`. `<amount>` and `<date>` are slots for values, and `;` parts the
 * headings of a table.
 */
export const english = {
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

export type Wording = typeof english;
