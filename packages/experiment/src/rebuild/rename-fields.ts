import type { Example } from "@kie/datasets";

/** The example with these names for its values and its words' labels. */
export function renameFields(example: Example, names: Record<string, string>): Example {
  const renamed = (name: string): string => (Object.hasOwn(names, name) ? names[name] : name);
  return {
    ...example,
    fields: Object.fromEntries(Object.entries(example.fields).map(([name, value]) => [renamed(name), value])),
    async load(options) {
      const document = await example.load(options);
      const pages = document.pages.map((page) => ({
        ...page,
        words: page.words.map((word) => (word.label ? { ...word, label: renamed(word.label) } : word)),
      }));
      return { ...document, pages };
    },
  };
}
