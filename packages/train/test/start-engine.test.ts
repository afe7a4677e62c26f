import { useTorch } from "@kie/backend-torch";
import { afterEach, expect, test, vi } from "vitest";
import { startEngine } from "../src/start-engine.ts";

vi.mock("@kie/backend-torch", () => ({ useTorch: vi.fn(async () => ({ version: "2", device: "cpu" })) }));
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["", true],
  ["float32", false],
])("with KIE_PRECISION=%s, products may round: %s", async (precision, rounds) => {
  vi.stubEnv("KIE_PRECISION", precision);
  await startEngine({ backend: "torch" });
  expect(useTorch).toHaveBeenLastCalledWith(expect.objectContaining({ mixed: rounds, tf32: rounds }));
});

test("another precision is refused, with the choices", async () => {
  vi.stubEnv("KIE_PRECISION", "half");
  await expect(startEngine()).rejects.toThrow('KIE_PRECISION is "half", but it must be mixed or float32.');
});
