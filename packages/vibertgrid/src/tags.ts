import { bioConstraints, type Constraints } from "@kie/crf/decode";
import type { Settings } from "./settings.ts";

/** The word tags of a set of fields. Tag 0 is "other". */
export interface TagSet {
  scheme: Settings["tags"];
  count: number;
  constraints?: Constraints;
  /** The tags of a field's first word and of its further words. */
  of(field: number): [number, number];
}

export function tagSet(scheme: Settings["tags"], fields: number): TagSet {
  return scheme === "io"
    ? { scheme, count: 1 + fields, of: (field) => [1 + field, 1 + field] }
    : {
        scheme,
        count: 1 + 2 * fields,
        constraints: bioConstraints(fields),
        of: (field) => [1 + 2 * field, 2 + 2 * field],
      };
}
