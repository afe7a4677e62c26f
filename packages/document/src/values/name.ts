import { fold } from "../text/fold.ts";

/** Folded, with a space wherever one may be printed. */
const LEGAL_FORMS = [
  "inc|incorporated|corp|corporation|co|company|l l c|l l p|l p|ltd|limited|plc|pbc|pty|pte|pvt|private limited|sdn|bhd",
  "g? g m b h|ges m b h|m b h|ag|kg|kgaa|ohg|gbr|ug|haftungsbeschrankt|e v|e k|e g|se",
  "s a|s a s|s a s u|s a r l|e u r l|s n c|s c a|scop|selarl|et cie|b v|n v|v o f|bvba|sprl|asbl|vzw",
  "s l|s l u|s a u|de c v|s r l|s r l s|s p a|lda|unipessoal|ltda|eireli|epp",
  "s r o|spol s r o|a s|k s|v o s|z s|o p s|s p|sp z o o|sp k|sp j|spolka (?:z ograniczona odpowiedzialnoscia|z o o|akcyjna)",
  "kft|zrt|nyrt|bt|d o o|ab|publ|aps|asa|oy|oyj|sti|anonim sirketi|limited sirketi",
];
const FORM = LEGAL_FORMS.join("|").replaceAll(" ", " ?");
/** These stand before the name too. */
const LEADING = /^(?:s ?a ?r ?l|s ?a ?s ?u?|e ?u ?r ?l|s ?a|s ?c|scop|selarl) /;
const TRAILING = new RegExp(`(?: (?:${FORM}))$`);
/** No name has more, and each costs a search. */
const MAX_FORMS = 5;

/** A name's words: folded, and with no punctuation. */
const wordsOf = (name: string): string => (fold(name).match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");

function withoutLegalForm(words: string): string {
  let bare = words;
  for (let count = 0; count < MAX_FORMS; count++) bare = bare.replace(TRAILING, "");
  return bare === words ? words.replace(LEADING, "") : bare;
}

/** Whether it is a company's registered name, as `Acme Ltd` is. */
export const hasLegalForm = (name: string): boolean => withoutLegalForm(wordsOf(name)) !== wordsOf(name);

/** What the spellings of a company's name share: `ACME`, `Acme, s.r.o.` and `SARL Acmé`. */
export const nameKey = (name: string): string => withoutLegalForm(wordsOf(name)).replaceAll(" ", "") || name;

/** A name less the marks that set it off in a line, as the comma before its address does. */
export const findName = (text: string): string => text.replace(/^[\s,;:|•·–-]+|(?<![\s,;:|•·–-])[\s,;:|•·–-]+$/g, "");
