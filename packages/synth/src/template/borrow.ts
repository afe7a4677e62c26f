import { memoized } from "@kie/document";
import type { Random } from "../random.ts";
import { TEXTS } from "./built-ins.ts";
import { type Pattern, partsOf } from "./pattern.ts";
import type { Band, Template } from "./template.ts";

/** Variables that mean the same in every template. */
const UNIVERSAL = `supplierName supplierShort supplierAddress supplierVatId iban company shopAddress page pages`.split(
  " ",
);

/** Whether a band says only what would be true in any template of its language. */
function isPortable({ conditions, startsPage, columns }: Band, { lets, defs }: Template): boolean {
  const common = defs[defs.length - 1];
  const seen = new Set<string>();
  const isSafe = (pattern: Pattern): boolean =>
    partsOf(pattern).every((part) => {
      if (part.kind !== "slot") return part.kind !== "label";
      const { name, also } = part;
      if (also.length > 0) return false;
      if (UNIVERSAL.includes(name) || seen.has(name)) return true;
      seen.add(name);
      const def = common.get(name);
      return !lets.has(name) && (def ? isSafe(def.pattern) : Object.hasOwn(TEXTS, name));
    });
  const lines = columns.flatMap((column) => column.lines);
  return (
    !startsPage &&
    conditions.length === 0 &&
    lines.every(({ conditions, repeat, cells }) => conditions.length === 0 && !repeat && cells.every(isSafe))
  );
}

/** Its letterhead and its last band or footers, where other templates can use them. */
const portableOf = memoized((template: Template): Record<"head" | "foot", Band[]> => {
  const { bands } = template;
  const portable = bands.filter((band) => isPortable(band, template));
  return {
    head: portable.filter((band) => band === bands[0]),
    foot: portable.filter((band) => band.atBottom || (band === bands.at(-1) && band !== bands[0])),
  };
});

const isRoll = ({ settings }: Template): boolean => typeof settings.papers[0] === "number";

const areAlike = (a: Template, b: Template): boolean =>
  a.language === b.language && a.countries[0] === b.countries[0] && isRoll(a) === isRoll(b);

/** The template's bands, now and then with the letterhead or the footer of another from its country. */
export function borrowBands(template: Template, library: { template: Template }[], random: Random): Band[] {
  const bands = [...template.bands];
  for (const place of ["head", "foot"] as const) {
    const [own] = portableOf(template)[place];
    if (!random.chance(0.3) || (place === "head" && !own)) continue;
    const offered = library.flatMap(({ template: other }) =>
      areAlike(template, other) ? portableOf(other)[place] : [],
    );
    if (offered.length === 0) continue;
    const borrowed = random.pick(offered);
    if (own) bands[bands.indexOf(own)] = { ...borrowed, atBottom: own.atBottom };
    else if (!bands.some(({ atBottom }) => atBottom)) bands.push(borrowed);
  }
  return bands;
}
