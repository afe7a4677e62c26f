/** Moments are milliseconds, read as UTC. */
export const DAY = 86_400_000;

export type Width = "short" | "long";

export const isoDate = (moment: number): string => new Date(moment).toISOString().slice(0, 10);

const formats = new Map<string, Intl.DateTimeFormat>();

export function nameOf(moment: number, locale: string, unit: "month" | "weekday", width: Width): string {
  const key = `${locale} ${unit} ${width}`;
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, { [unit]: width, timeZone: "UTC" });
  formats.set(key, format);
  return format.format(moment).replace(/\.$/, "");
}

/** A month's name beside a day, where Polish, Czech and Finnish inflect it. */
export function monthInDate(moment: number, locale: string): string {
  const key = `${locale} date`;
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(locale, { day: "numeric", month: "long", timeZone: "UTC" });
  formats.set(key, format);
  return format.formatToParts(moment).find(({ type }) => type === "month")?.value ?? "";
}

/** D, M and Y are figures, as many as are written; N and L are the month's short and long names; O is `1st`. */
export function formatDate(pattern: string, moment: number, monthName: (width: Width) => string): string {
  const [year, month, day] = isoDate(moment).split("-");
  return pattern.replace(/D+|M+|Y+|[NLO]/g, (token) => {
    if (token === "N" || token === "L") return monthName(token === "N" ? "short" : "long");
    if (token === "O") return Number(day) + ((day[0] !== "1" && ["", "st", "nd", "rd"][Number(day[1])]) || "th");
    const digits = token[0] === "Y" ? year : token[0] === "M" ? month : day;
    return token.length === 1 ? String(Number(digits)) : digits.slice(-token.length);
  });
}
