import { parseFormula } from "./formula.ts";
import { parseBand, parseColumn, parseLine } from "./parse-layout.ts";
import { parsePattern } from "./pattern.ts";
import { applySetting, defaultSettings } from "./settings.ts";
import type { Def, Fault, Genre, Let, Source, Template } from "./template.ts";

export interface ParseOptions {
  file: string;
  genre: Genre;
  language: string;
  /** The language's `def`s. */
  common?: Map<string, Def>;
}

export interface TemplateFile {
  defs: Map<string, Def>;
  templates: Template[];
  /** The lines that could not be read, and were left out. */
  faults: Fault[];
}

function parseLet(text: string, source: Source): Let {
  const [, kind, rest = ""] = /^(text|pick)(?:\s+(.*))?$/.exec(text) ?? [];
  if (kind === "text") return { ...source, pattern: parsePattern(rest, { list: true }) };
  return kind ? { ...source, picks: rest.split(/[\s|]+/) } : { ...source, formula: parseFormula(text) };
}

/** Reads the format that `templates/README.md` describes. */
export function parseTemplates(
  text: string,
  { file, genre, language, common = new Map() }: ParseOptions,
): TemplateFile {
  const parsed: TemplateFile = { defs: new Map(), templates: [], faults: [] };

  const start = (heading: string, source: Source): void => {
    const [, name, countries] = /^(.+?)\s+([A-Z]{2}(?:\s*,\s*[A-Z]{2})*)$/.exec(heading) ?? [];
    parsed.templates.push({
      ...source,
      name: name ?? heading,
      genre,
      language,
      countries: countries?.replace("UK", "GB").split(/\s*,\s*/) ?? ["US"],
      settings: defaultSettings(genre),
      defs: [new Map(), parsed.defs, common],
      lets: new Map(),
      bands: [],
    });
    if (!name) throw new SyntaxError('A template starts with "=== name COUNTRY", such as "=== hotel DE,AT".');
  };
  const define = (name: string, def: Def, template?: Template): void => {
    const isShared = !template || template.bands.length > 0;
    // Between templates, a def that is given anew holds for those that follow.
    if (template && isShared && parsed.defs.has(name)) parsed.defs = new Map(parsed.defs);
    (isShared ? parsed.defs : template.defs[0]).set(name, def);
  };
  const read = (line: string, source: Source): void => {
    const template = parsed.templates.at(-1);
    const band = template?.bands.at(-1);
    const [, keyword, name, value] = /^(def|let)\s+([\p{L}\w]+)\s*=\s*(.*)$/u.exec(line) ?? [];
    if (/^\/\/(\s|$)/.test(line) || (!line && !band?.columns.length)) return;
    if (/^===\s.*[^=]$/.test(line)) start(line.slice(3).trim(), source);
    else if (keyword === "def") define(name, { ...source, pattern: parsePattern(value, { list: true }) }, template);
    else if (!template) throw new SyntaxError('Only "def name = …" may stand before the first "===".');
    else if (keyword === "let") template.lets.set(name, parseLet(value, source));
    else if (/^---(\s.*[^-])?$/.test(line)) template.bands.push(parseBand(line.slice(3), source));
    else if (!band) applySetting(template.settings, line);
    else if (/^::(\s.*[^:])?$/.test(line)) band.columns.push({ ...parseColumn(line.slice(2)), lines: [] });
    else {
      if (band.columns.length === 0) band.columns.push({ ...parseColumn(""), lines: [] });
      band.columns[band.columns.length - 1].lines.push(parseLine(line, source));
    }
  };

  for (const [index, line] of text.normalize().split("\n").entries()) {
    const source = { file, line: index + 1 };
    try {
      read(line.trim().replace(/[^\S \u00a0]/g, " "), source);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      parsed.faults.push({ ...source, message: error.message });
    }
  }
  return parsed;
}
