import { Option } from "commander";

export const known = () =>
  new Option("--known <dir>", "a dataset folder of confirmed documents, to be used as examples with no training");

export const parties = () =>
  new Option("--parties <file>", "a spreadsheet of suppliers, with name and any of id, vatId, iban, currency and role");
