import type { ReceiptWording } from "../../locales/language.ts";
import type { Text } from "../../page/text.ts";
import type { Row } from "../../page/typeset.ts";
import type { Kind } from "../shop.ts";
import { centre, left, right, type Till } from "../till.ts";

/** The date, and usually the time, as one or two cells. */
export function dateAndTime(till: Till, clock = till.clock): Text[] {
  const { random, shop } = till;
  const weekday = random.chance(0.09) ? clock.weekday(till.moment) + random.pick([" ", ", "]) : "";
  const date = [weekday, till.date(clock)];
  const time = till.time(clock);
  const joint = shop.expand(": |: |: | | : |:");
  const label = random.chance(0.36) ? [till.say("date"), joint] : "";
  switch (random.weighted({ together: 52, apart: 30, timeFirst: 9, alone: 6, glued: 3 })) {
    case "together":
      return [[label, date, shop.expand(" | | | |  |  |, | - "), time]];
    case "apart":
      return [[label, date], label && random.chance(0.75) ? [till.say("time"), joint, time] : time];
    case "timeFirst":
      return [[time, shop.expand(" |  "), date]];
    case "alone":
      return [[label, date]];
    case "glued":
      return [[label, date, shop.expand(/^\d{4}-/.test(till.date(clock).text) ? "T" : "-|/|,|@"), time]];
  }
}

/** Sets short facts one, two or three to a row. Those of one group mostly share a row. */
export function factRows(till: Till, groups: Text[][]): Row[] {
  const { random } = till;
  const most = random.pick([1, 2, 2, 2, 3]);
  const style = random.weighted({ spread: 6, columns: 2, run: 2, centred: 1 });
  const rows: Row[] = [];
  for (
    const rest = random.chance(0.88) ? [...groups] : groups.flatMap((group) => group.map((text) => [text]));
    rest.length > 0;
  ) {
    const room = random.chance(0.75) ? most : random.int(1, most);
    const texts = [...rest.splice(0, 1)[0]];
    while (rest.length > 0 && texts.length + rest[0].length <= room) texts.push(...rest.splice(0, 1)[0]);
    const run = texts.map((text, index) => [index > 0 ? "  " : "", text]);
    const cells = texts.map((text, index) => {
      if (style === "columns" || index === 0) return left(text, index / texts.length);
      return index === texts.length - 1 ? right(text) : centre(text);
    });
    rows.push({ cells: style === "run" ? [left(run)] : style === "centred" ? [centre(run)] : cells });
  }
  return rows;
}

/** Who served, at which till or table, and perhaps when. */
export function facts(till: Till, options: { dated: boolean }): Row[] {
  const { random, shop } = till;
  const keys: Partial<Record<Kind, keyof ReceiptWording>> = {
    restaurant: "tableFacts",
    cafe: random.pick(["facts", "tableFacts"]),
    taxi: "taxiFacts",
    parking: "parkingFacts",
  };
  const groups = till.several(keys[shop.kind] ?? "facts", 1, 5).map((text) => [text]);
  if (options.dated) groups.splice(random.int(0, groups.length), 0, dateAndTime(till));
  return [
    ...random.maybe(shop.kind === "cafe" ? 0.25 : 0.04, () =>
      till.line(shop.expand("[#|# |No. |]{999}"), till.emphasis(1)),
    ),
    ...factRows(till, groups),
  ];
}

/** A till's journal line: bare numbers, with the date among them. */
export function journal(till: Till): Row[] {
  const { random, shop } = till;
  const codes = Array.from({ length: random.int(0, 4) }, () =>
    shop.expand("~~~~|~~~|0~|~~~~~~|#~~~~|^~~~|~~~~/~~~/~~"),
  );
  const texts = random.shuffle<Text>([...codes, [till.date(), " ", till.time()]]);
  return [till.line(texts.map((text, index) => [index > 0 ? " " : "", text]))];
}

/** The facts as a small table, with their names above them. */
export function factTable(till: Till): Row[] {
  const { random, shop } = till;
  const columns = random.shuffle<[Text, Text]>([
    [till.say("date"), till.date()],
    [till.say("time"), till.time()],
    [shop.expand("POS|No.|Ticket|Trans"), shop.expand("~~~~")],
    ...random.maybe<[Text, Text]>(0.6, () => [[shop.expand("Op|Term|Nr"), shop.expand("{99}")]]),
  ]);
  return [0, 1].map((row) => ({ cells: columns.map((column, index) => left(column[row], index / columns.length)) }));
}
