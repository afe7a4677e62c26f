// Every command and program in README.md and docs/ is run as it stands, in the folder of toy-folder.js, unless it is
// listed here. The first entry that matches applies, and one that matches nothing fails the tests.
//
//   add        arguments that bring it down to toy size
//   fill       words to replace, such as placeholders
//   unrun      why it can't run in CI. Its command and flags are checked all the same
//   elsewhere  the check that runs it
//   ready      it is a server, which prints this once it is up, and runs until its page is done
//   continues  it is a program that goes on from the one before
export const EXCEPTIONS = [
  { match: /^(npm test|pnpm build)$/, elsewhere: "it is part of this run" },
  {
    match: /^npx -y pnpm@10 install && /,
    fill: { "npx -y pnpm@10 install && npx -y pnpm@10": "pnpm" },
    add: "--format table",
  },
  { match: /^npm install git\+/, elsewhere: "scripts/from-git" },
  { match: /\.\.\/kie-(packages|light|layer)\b|^npx (kie|trainer) /, elsewhere: "scripts/installed" },
  { match: /^pnpm rescope /, elsewhere: "scripts/rescope.test.js" },
  { match: /^pnpm kie setup$/, unrun: "the hub may refuse it" },
  { match: /^pnpm changeset/, unrun: "it changes the repository, or publishes" },

  { match: /--method METHOD/, unrun: "it needs a public data set", fill: { METHOD: "feature-tagger" } },
  { match: /\b(DATA|SROIE|path\/to)\//, unrun: "it needs a public data set" },
  { match: /\bPYTHON\b/, unrun: "it needs the PyTorch baseline, which is not in this repository" },
  { match: /^(pnpm bench\b|node \S+\/(bench|measure)-)/, unrun: "it measures for minutes" },
  { match: /^pnpm trainer experiment .*--size /, unrun: "it trains for an hour, and runs at toy size on another page" },

  {
    match: /^pnpm trainer experiment transfers/,
    add: "--seeds 1 --size 8 --epochs 1 --arms daily --methods bert-bilstm-crf",
  },
  {
    match: /^pnpm trainer experiment invoices/,
    add: "--seeds 1 --size 8 --epochs 1 --arms small --methods ngram-classifier",
  },
  { match: /^pnpm trainer train /, add: "--epochs 1" },
  { match: /\bDATASET\b/, fill: { DATASET: "my-documents", MODEL: "runs/mine", FILE: "predictions.jsonl" } },

  { match: /^pnpm kie serve\b/, add: "--port 8080", ready: "Listening on" },
  { match: /^pnpm kie worker\b/, ready: "Waiting for" },
  { match: /^import \{ recordsOf/, continues: true },
];

export const exceptionFor = (text) => EXCEPTIONS.find(({ match }) => match.test(text)) ?? {};
