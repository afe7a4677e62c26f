const TIME =
  /(?:(?<=\d)T)?(?:2[0-3]|[01]?\d)[:h][0-5]\d(?::[0-5]\d(?:\.\d+)?)?(?![.,]?\d)(?: ?[ap]\.?m\b\.?| ?Uhr|Z|[+-]\d\d:\d\d)?/gi;

/** The text with a space in place of each time of day. */
export function withoutTime(text: string): string {
  return text.replace(TIME, " ");
}

const CLOCK =
  /(?<![\d:]|\d[./-])([012]?\d) ?[:h.] ?([0-5]\d)(?:[:.][0-5]\d)?(?!\d|[./]\d)(?: ?([ap])(?:\.? ?m\b\.?|\b))?/gi;

/** The time of day in a text, as printed. One with a colon comes before one with a point, which may be an amount. */
export function findTime(text: string): string | undefined {
  const times = text.match(CLOCK) ?? [];
  return times.find((time) => time.includes(":")) ?? times[0];
}

/** `7:44:10 PM` is `19:44`. */
export function parseTime(text: string): string[] {
  return [...(findTime(text) ?? "").matchAll(CLOCK)].flatMap(([, printed, minutes, half]) => {
    const hour = Number(printed);
    const hours = half && hour <= 12 ? (hour % 12) + (/p/i.test(half) ? 12 : 0) : hour;
    return hours < 24 ? `${String(hours).padStart(2, "0")}:${minutes}` : [];
  });
}
