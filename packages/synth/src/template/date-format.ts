import { DAY, formatDate, monthInDate, nameOf } from "../calendar.ts";

const withoutQuoted = (format: string): string => format.replace(/'[^']*'/g, "");

export const isWholeDate = (format: string): boolean =>
  [..."DMY"].every((unit) => withoutQuoted(format).includes(unit));

/** @param day days since 1970, with the time of day as its fraction */
export function writeDate(day: number, format: string, locale: string): string {
  const moment = Math.round(day * DAY);
  const date = new Date(moment);
  const figures = (value: number, token: string): string => String(value).padStart(token.length, "0");
  return format.replace(/'[^']*'|Do|D+|M+|Y+|d{3,4}|HH?|hh?|mm|ss|\bA\b/g, (token) => {
    if (token[0] === "'") return token.slice(1, -1);
    if (token[0] === "d") return nameOf(moment, locale, "weekday", token === "ddd" ? "short" : "long");
    if (token[0] === "H") return figures(date.getUTCHours(), token);
    if (token[0] === "h") return figures(date.getUTCHours() % 12 || 12, token);
    if (token === "mm") return figures(date.getUTCMinutes(), token);
    if (token === "ss") return figures(date.getUTCSeconds(), token);
    if (token === "A") return date.getUTCHours() < 12 ? "AM" : "PM";
    if (token === "MMM") return nameOf(moment, locale, "month", "short");
    if (token === "MMMM") {
      return isWholeDate(format) ? monthInDate(moment, locale) : nameOf(moment, locale, "month", "long");
    }
    if (token !== "Do") return formatDate(token, moment, String);
    if (locale.startsWith("fr") && date.getUTCDate() === 1) return "1er";
    return formatDate(locale.startsWith("en") ? "O" : "D", moment, String);
  });
}
