import { expand } from "../expand.ts";
import type { Random } from "../random.ts";

const list = (words: string): string[] => words.split(/\s+/);

const ONSETS = list(
  "b c d f g h j k l l m m n n p p r r s s t t v v w z br cl cr dr fl fr gr kr pl pr qu sk sp st tr x",
);
const VOWELS = list("a a a e e e i i o o o u y ia io ea ou");
const CODAS = list("n r l s x m t k nt rt ck ns ll st");
const STEMS =
  list(`aero agro alfa alpha apex aqua arc astra atlas auto avant bio blue bright cargo city clear cloud core
  cyber data delta digi dyna easy eco electro elite ener euro ever fast first flex forte geo giga global gold green
  grid hydro hyper info inno inter iron key kin link logi lumi lux macro magna max medi mega meta metro micro mobi
  mono multi nano neo net next nord north nova oak omni open opti orbi peak pixel poly prima prime pro quick rapid red
  river sana silver sky smart sol star stone sun swift syn techno tele terra thermo top trans tri true ultra uni urban
  vari vero via vita web west wise zen`);
const ENDINGS =
  list(`able al ance ant ara aris art base bau bit box bridge care cast co com con craft dent desk dex ec el
  ell ena ent eo era ero est ex field fin fix flow form forge gate gen hub ia ica ico ify io ion is ium iva ix kit lab
  land line link lo log ly man mark mart mat max med mont net nex o on ona one or ora os pack path plan plast plus
  point pol port print pro ra scape serv shop sis soft sol source space stack star sys tec tech tek tel tex ton trade
  tron um ura us va via view ware wave way well wood works x`);

/** An invented brand of one word. `name` draws a name or noun of the language, to take a part from. */
export function coin(random: Random, name: () => string): string {
  const syllable = (): string => random.pick(ONSETS) + random.pick(VOWELS);
  const syllables = (count: number): string => Array.from({ length: count }, syllable).join("");
  const clipped = (): string => /^\p{L}{1,3}[aeiouy][^aeiouy\P{L}]?/u.exec(name().toLowerCase())?.[0] ?? syllable();
  const [stem, ending] = [random.pick(STEMS), random.pick(ENDINGS)];
  const parts = random.pick<() => string[]>([
    () => [stem, ending],
    () => [stem, clipped()],
    () => [stem, syllables(random.int(1, 2))],
    () => [clipped(), ending],
    () => [clipped(), ending],
    () => [clipped(), clipped()],
    () => [
      name()
        .toLowerCase()
        .replace(/\P{L}.*/u, ""),
      ending,
    ],
    () => [syllables(random.int(1, 2)), ending],
    () => [syllables(random.int(2, 3))],
    () => [random.pick(["", "", "a", "e", "i", "o"]) + syllables(2) + random.pick(CODAS)],
  ])();
  const capitals = parts.map((part) => part.charAt(0).toUpperCase() + part.slice(1));
  const joined = capitals[0] + parts.slice(1).join("");
  const spellings = {
    plain: () => joined,
    upper: () => joined.toUpperCase(),
    lower: () => joined.toLowerCase(),
    camel: () => capitals.join(""),
    hyphened: () => (random.chance(0.5) ? capitals.join("-") : capitals.join("-").toUpperCase()),
    initials: () => expand("^^^|^^^|^^|^^^^|^&^|^~^|~^|^.^.^.", random),
    numbered: () => joined + random.pick(["24", "360", "365", "4U", "2", "1", ".io", ".com", "+"]),
  };
  const weights = { plain: 56, upper: 14, lower: 5, camel: 11, hyphened: 5, initials: 6, numbered: 3 };
  return spellings[random.weighted(weights)]();
}
