import type { Random } from "../random.ts";
import type { Language } from "./splits.ts";

export interface Kind {
  /** Pala's UTD is a bank's `daily` post, of which 7% has many transactions. Their UMTD is `bulk`, where all has. */
  collection: "daily" | "bulk";
  language: Language;
  transactions: "one" | "many";
  /** Pala's noTLL and TLL. */
  form: "prose" | "table";
}

/** The shares are those of Pala's data, but for the language and for tables of one transaction. */
export function randomKind(index: number, random: Random): Kind {
  const collection = index % 4 === 3 ? "bulk" : "daily";
  const language = random.weighted({ tr: 60, en: 40 });
  const transactions = collection === "bulk" || random.chance(0.07) ? "many" : "one";
  const form = random.chance(transactions === "many" ? 0.27 : 0.05) ? "table" : "prose";
  return { collection, language, transactions, form };
}
