import { KieError } from "@kie/document";
import { DomUtils, parseDocument } from "htmlparser2";

export type Element = ReturnType<typeof DomUtils.findAll>[number];

/** The parser forgives a missing end, so that is checked here. */
export function parseMarkup(text: string, root: "alto" | "html"): Element[] {
  const has = (opening: string): boolean => new RegExp(`${opening}([\\w-]+:)?${root}[\\s>]`, "i").test(text);
  if (has("<") && !has("</")) {
    throw new KieError("damaged-file", `the file is cut short: it has no </${root}>. Copy or export it again.`);
  }
  return parseDocument(text, { xmlMode: root === "alto", recognizeSelfClosing: true }).children.filter(DomUtils.isTag);
}
