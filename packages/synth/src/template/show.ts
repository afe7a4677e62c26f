import type { Random } from "../random.ts";
import { PAGE, PAGES } from "./built-ins.ts";
import { fill } from "./fill.ts";
import { Scope } from "./scope.ts";
import type { Template } from "./template.ts";
import { truthOf } from "./truth.ts";
import type { Run } from "./value.ts";

/** One filled template as text, with each label as `⟦field words⟧`. */
export function show(template: Template, random: Random): string {
  const scope = new Scope(template, random);
  const bands = fill(scope);
  const { labelled } = truthOf(bands, scope);
  const labelOf = (run?: Run): string =>
    (run?.states ?? []).flatMap((statement) => (labelled.has(statement) ? [statement.field] : [])).join("+");
  const showRun = (run: Run, at: number, runs: Run[]): string => {
    const label = labelOf(run);
    const opening = label && label !== labelOf(runs[at - 1]) ? `⟦${label} ` : "";
    return opening + run.text.replaceAll("\n", "\\n") + (label && label !== labelOf(runs[at + 1]) ? "⟧" : "");
  };
  const lines = bands.flatMap(({ columns }) => [
    "---",
    ...columns.flatMap(({ from, to, lines }) => [
      ...(columns.length > 1 ? [`:: ${Math.round(from * 100)}-${Math.round(to * 100)}`] : []),
      ...lines.map(({ cells, style }) =>
        style.isRule ? "___" : cells.map((cell) => cell.map(showRun).join("")).join(" ;; "),
      ),
    ]),
  ]);
  return [`=== ${template.name} ${scope.country}`, ...lines].join("\n").replaceAll(PAGE, "1").replaceAll(PAGES, "1");
}
