import { type Run, textOf } from "./value.ts";

const FORMS = `gmbh mbh ag kg kgaa ug ohg gbr ek ev eg se og eu ltd limited llc llp lp inc incorporated corp corporation co
  plc pty pvt pte private bhd sdn fze fzco fz-llc wll sa sas sasu sarl sàrl eurl snc sci scs sprl srl srls spa sc scrl sl
  slu sau lda ltda unipessoal me epp eireli bv nv vof bvba cv sro spolsro as asa aps ab oy oyj ky kft zrt bt nyrt
  spzoo spj spk aş ltdşti şti sadecv sderldecv`;
const LEGAL_FORMS = new Set(FORMS.split(/\s+/));
const LONGEST_FORM = 5;

/** A firm's name without its legal form. */
export function shortName(runs: Run[]): string {
  const whole = textOf(runs);
  const words = textOf(runs.filter(({ isLegalForm }) => !isLegalForm)).match(/\S+/g) ?? [whole];
  for (let length = LONGEST_FORM; length > 0; length--) {
    const ending = words
      .slice(-length)
      .join("")
      .toLowerCase()
      .replace(/[./,()&]/g, "");
    if (length >= words.length || (ending && !LEGAL_FORMS.has(ending))) continue;
    words.splice(-length);
    length = LONGEST_FORM + 1;
  }
  return words.join(" ").replace(/[\s,–-]+$/, "") || whole;
}
