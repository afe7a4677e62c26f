import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.KIE_TEST_SEED ?? 1) });
