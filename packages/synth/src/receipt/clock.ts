import { formatDate, monthInDate, nameOf } from "../calendar.ts";
import type { Random } from "../random.ts";
import type { Shop } from "./shop.ts";

/** One machine's way of printing moments, which are milliseconds read as UTC. */
export interface Clock {
  date(moment: number): string;
  time(moment: number): string;
  weekday(moment: number): string;
}

/** For `formatDate`, by the order of day, month and year. */
const NAMED: Record<string, string> = {
  mdy: "[N|N|L] [D|DD], YYYY|N DD YYYY|NDD'YY|N DD'YY|N.DD'YY|DD-N-YYYY|DDNYY[|YY]|D N 'YY|DD N YYYY",
  dmy: "[D|DD] [N|N|L] YYYY|[D|DD] [N|N|L] YYYY|DD N YY|DD-N-YY[|YY]|DD/N/YYYY|DDNYY[|YY]|DD N'YY|NDD'YY|D. L YYYY|N D, YYYY",
  ymd: "D [N|L] YYYY|YYYY-N-DD",
};

const padded = (number: number, width: number): string => String(number).padStart(width, "0");

function randomDatePattern(shop: Shop, random: Random): string {
  const [order, separator] = shop.country.dates.map((pattern) => shop.expand(pattern));
  const style = random.weighted({ figures: 80, named: shop.country.customs.namedMonthWeight, iso: 4 });
  if (style === "named") return shop.expand(NAMED[order]);
  if (style === "iso") return shop.expand("YYYY-MM-DD|YYYY-MM-DD|YYYY/MM/DD");
  const pads = order === "ymd" || random.chance(order === "mdy" ? 0.68 : 0.92);
  const year = random.chance(order === "ymd" ? 0.9 : 0.6) ? "YYYY" : "YY";
  const parts: Record<string, string> = { d: pads ? "DD" : "D", m: pads ? "MM" : "M", y: year };
  return Array.from(order, (part) => parts[part]).join(separator);
}

export function randomClock(shop: Shop, random: Random): Clock {
  const { locale, customs, twelveHours = 0 } = shop.country;
  const pattern = randomDatePattern(shop, random);
  const halves = random.chance(twelveHours)
    ? shop.expand(" AM; PM| AM; PM|AM;PM| am; pm|am;pm|a;p").split(";")
    : undefined;
  const seconds = random.chance(0.4);
  const hourWidth = halves && random.chance(0.6) ? 1 : 2;
  const colon = !seconds && !halves && random.chance(0.1) ? customs.otherHourMark : ":";
  const weekdayWidth = random.pick(["short", "short", "long"]);
  return {
    // Portugal's short month is a number.
    date: (moment) =>
      formatDate(pattern, moment, (width) =>
        width === "long" ? monthInDate(moment, locale) : nameOf(moment, locale.replace("pt-PT", "pt"), "month", width),
      ),
    time(moment) {
      const date = new Date(moment);
      const hour = date.getUTCHours();
      const rest = [date.getUTCMinutes(), ...(seconds ? [date.getUTCSeconds()] : [])].map((part) => padded(part, 2));
      return (
        [padded(halves ? hour % 12 || 12 : hour, hourWidth), ...rest].join(colon) + (halves?.[Number(hour > 11)] ?? "")
      );
    },
    weekday: (moment) => nameOf(moment, locale, "weekday", weekdayWidth),
  };
}
