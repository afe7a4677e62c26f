import { type Block, blank, rule, spread, stack, within } from "../../page/block.ts";
import type { Text } from "../../page/text.ts";
import type { Desk } from "../desk.ts";
import type { Letterhead } from "./header.ts";
import { contacts, isNameless, ownAddress, registry, supplierName, supplierVat } from "./parties.ts";
import { bankFacts } from "./payment.ts";

/** The small print at the foot of each page: whatever the top left out. */
export function footer(desk: Desk, { hasSupplier, hasVat }: Letterhead, hasBank: boolean): Block {
  const { width, inline } = desk;
  const habit = desk.habit("footer");
  const isNamed = habit.chance(0.45) || !hasSupplier || desk.naming === "footer";
  const name = desk.naming === "logo" || (!hasSupplier && isNameless(desk)) ? [] : [supplierName(desk)];
  const groups: Text[][] = [
    isNamed ? [...name, ...(habit.chance(hasSupplier ? 0.4 : 0.12) ? [] : ownAddress(desk))] : [],
    habit.chance(hasSupplier ? 0.15 : 0.7) ? contacts(desk).map(inline) : [],
    ...habit.shuffle([
      !hasVat || habit.chance(0.12) ? habit.shuffle([...registry(desk, 4), ...supplierVat(desk)]).map(inline) : [],
      hasBank ? bankFacts(desk).map(inline) : [],
    ]),
  ].filter((group) => group.length > 0);
  if (groups.length === 0) return blank();
  const size = habit.between(0.68, 0.9);
  const line = habit.chance(0.5) ? rule(width) : blank();
  if (groups.length > 1 && habit.chance(desk.customs.footerColumns)) {
    return stack([
      line,
      spread(
        groups.map((group) => desk.lines(group, { size, width: (width / groups.length) * 1.25 })),
        width,
      ),
    ]);
  }
  const [separator, align] = [
    habit.pick([" - ", " - ", " | ", " · ", " • ", ", ", " – ", "   "]),
    habit.pick([0.5, 0.5, 0]),
  ];
  const rows = (habit.chance(0.35) ? [groups.flat()] : groups).map((group) =>
    group.map((part, index) => [index > 0 ? separator : "", part]),
  );
  return stack([line, within(desk.lines(rows, { size, align }), width, align)]);
}
