const STREET = "[{last}|{last}|{first}|Main|Park|Market|Church|Station|High|King|Lake|Mill|Union|Broad|Hill]";
export const ROAD = `${STREET} [Street|Road|St|Rd|Lane|Avenue|Way|Square]`;
export const AVENUE = `[{9999}|{999}|1~~~~] [|||N |S |E |W |N. |West ][${STREET}|${STREET}|{9}[4|5|7]th] [St|St.|Street|Ave|Ave.|Avenue|Blvd|Blvd.|Rd|Road|Dr|Drive|Pkwy|Hwy][|||||, Suite {400}| #{200}| Ste ^]`;
export const EURO = { currency: "EUR", sign: "€|€|EUR|EUR|Euro|Eur", signAfter: 0.65 };
