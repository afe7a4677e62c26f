import envPaths from "env-paths";

/** Where downloads and the native binding are kept: `KIE_CACHE`, or the system's cache folder. */
export function cacheFolder(): string {
  return process.env.KIE_CACHE || envPaths("kie", { suffix: "" }).cache;
}
