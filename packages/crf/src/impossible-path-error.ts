/** The constraints, the labels and the `-Infinity` scores together leave no path. */
export class ImpossiblePathError extends Error {
  override readonly name = "ImpossiblePathError";

  constructor(message = "No path is possible: each one breaks a constraint or scores -Infinity.") {
    super(message);
  }
}
