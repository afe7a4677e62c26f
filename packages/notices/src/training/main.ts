import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import seedrandom from "seedrandom";
import { classify } from "../classify.ts";
import { LABELS } from "../labels.ts";
import { featuresOf, tokensOf } from "../tokens.ts";
import { formatWeights, WEIGHTS_FILE } from "../weights.ts";
import { createBackground } from "./background.ts";
import { createWriter, FILLINGS, pick } from "./examples.ts";
import { loadPieces } from "./pieces.ts";
import { type Example, train } from "./train.ts";
import { contrastOf, readWordings, tokensIn, type Wording } from "./wordings.ts";

/** For each alternative of a wording, so that nearly all its texts come up. */
const DRAWS = 15;
const UNSEEN_LANGUAGES = ["ca", "ro", "sk", "sl"];

const { values, positionals } = parseArgs({
  options: { steps: { type: "string", default: "1100000" }, validate: { type: "boolean" } },
  allowPositionals: true,
});
const random = seedrandom.alea("notices");
const all = readWordings();
// A file's wordings resemble their neighbours, so whole runs are held out, and whole languages.
const isHeldOut = ({ language }: Wording, index: number): boolean =>
  values.validate === true && (Math.floor(index / 12) % 8 === 0 || UNSEEN_LANGUAGES.includes(language));
const heldOut = all.filter(isHeldOut);
const learnt = all.filter((wording, index) => !isHeldOut(wording, index));
const write = createWriter(learnt, random);
const samples = new Map(
  learnt.map((wording) => [wording, Array.from({ length: 12 }, () => tokensOf(write(wording, true)))]),
);
const stamps = new Set(
  learnt
    .filter(({ label }) => label !== "none")
    .flatMap(
      (wording) =>
        samples
          .get(wording)
          ?.filter(({ length }) => length === 1)
          .flat() ?? [],
    ),
);
// A wording with many alternatives stands for more texts, and a short one is printed more often.
const weightOf = (wording: Wording): number =>
  Math.round(Math.sqrt(wording.template.split("|").length)) *
  (samples.get(wording)?.some(({ length }) => length <= 2) ? 2 : 1);
const pool = learnt.flatMap((wording) => Array<Wording>(weightOf(wording)).fill(wording));
// Generated documents print notices too. One that is missed here would be learnt as ordinary text.
const notices = new Set(
  learnt
    .filter(({ label }) => label !== "none")
    .flatMap((wording) =>
      Array.from({ length: DRAWS * wording.template.split("|").length }, () =>
        tokensOf(write(wording, true)).join(" "),
      ),
    ),
);
const background = createBackground(positionals[0], learnt, stamps, notices, random);
const pieces = await loadPieces(new Set(learnt.flatMap((wording) => [...tokensIn(wording)])));

const asides = learnt.filter(
  ({ label, template }) => label === "none" && !/[{]/.test(template) && template.length < 50,
);

const contrasts = learnt.flatMap((wording) => contrastOf(wording) ?? []);

const counts = new Map<number, number>();
const count = (tokens: Iterable<string>, times: number): void => {
  for (const hash of new Set([...tokens].flatMap(featuresOf))) counts.set(hash, (counts.get(hash) ?? 0) + times);
};
for (const wording of learnt) count(tokensIn(wording), 1);
count(tokensIn({ template: FILLINGS }), learnt.length);
for (const token of background.tokens) count([token], 1);

function draw(): Example {
  if (random() < 0.52) return background.draw();
  if (random() < 0.04) return { text: write(pick(contrasts, random)), labels: ["none"] };
  const wording = pick(pool, random);
  const text = write(wording);
  // A sentence often goes on about something else, and says the same.
  const aside = text.split(" ").length > 4 && random() < 0.15 ? `, ${write(pick(asides, random), true)}` : "";
  return { text: text + aside, labels: [wording.label] };
}
const weights = train(counts, pieces, draw, Number(values.steps), random);

if (values.validate) {
  const judged = heldOut.flatMap((wording) =>
    [0, 1, 2].map(() => ({
      truth: wording.label,
      language: wording.language,
      meaning: classify(write(wording), weights),
    })),
  );
  for (const label of LABELS) {
    const found = judged.filter(({ meaning }) => meaning[label] >= 0.5);
    const right = found.filter(({ truth }) => truth === label).length;
    const [precision, recall] = [found, judged.filter(({ truth }) => truth === label)].map(
      ({ length }) => right / length,
    );
    console.log(`${label.padEnd(16)} precision ${precision.toFixed(2)}  recall ${recall.toFixed(2)}`);
  }
  for (const isUnseen of [false, true]) {
    const own = judged.filter(({ language }) => UNSEEN_LANGUAGES.includes(language) === isUnseen);
    const share = (some: typeof own, test: (one: (typeof own)[0]) => boolean): string =>
      `${((100 * some.filter(test).length) / some.length).toFixed(1)}%`;
    const [plain, stating] = [true, false].map((wanted) => own.filter(({ truth }) => (truth === "none") === wanted));
    const loss = own.reduce((sum, { truth, meaning }) => sum - Math.log(meaning[truth]), 0) / own.length;
    console.log(
      `${isUnseen ? "Unseen languages" : "Unseen wordings"}: ${share(stating, ({ truth, meaning }) => meaning[truth] >= 0.5)} of notices understood,`,
      `${share(plain, ({ meaning }) => LABELS.some((label) => label !== "none" && meaning[label] >= 0.5))} of other texts taken for one, cross-entropy ${loss.toFixed(3)}`,
    );
  }
} else writeFileSync(WEIGHTS_FILE, formatWeights(weights));
