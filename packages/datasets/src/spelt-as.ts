export function caseless(name: string): string {
  return name.normalize().toLowerCase();
}

/** The known name that differs from `name` in letter case at most, or else `name`. */
export function speltAs(name: string, known: readonly string[]): string {
  return known.includes(name) ? name : (known.find((other) => caseless(other) === caseless(name)) ?? name);
}
