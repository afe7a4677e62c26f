import { Random } from "../random.ts";

/** Gives the same stream whenever it is asked about the same subject, so one supplier's invoices look alike. */
export type Habits = (subject: string) => Random;

export function habitsOf(seeds: number[]): Habits {
  const root = new Random(...seeds).int(0, 2 ** 32 - 1);
  return (subject) => {
    let state = root;
    for (let i = 0; i < subject.length; i++) state = Math.imul(state ^ subject.charCodeAt(i), 0x01000193);
    // An invoice asks about hundreds of subjects, and seeding a Mersenne Twister for each would take most of its time.
    const next = (): number => {
      state = (state + 0x9e3779b9) | 0;
      const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
      const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
      return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
    };
    return new Random({ next, seed: () => {} });
  };
}
