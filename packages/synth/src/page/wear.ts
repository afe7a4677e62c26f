import type { Random } from "../random.ts";

/** How paper, ink and light depart from black on white. Shades run from 0 to 255. */
export interface Wear {
  paper: number;
  background: number;
  /** The share of light that reaches a point of the picture, whose sides run from 0 to 1. */
  light(x: number, y: number): number;
  /** The share of ink left at that point. */
  ink(x: number, y: number): number;
  /** The share of the print head's dots that are weak, and leave pale stripes. */
  weakDots: number;
  /** The contrast of the background's grain. */
  grain: number;
  noise: number;
  /** A Gaussian's sigma in pixels, or 0. */
  blur: number;
  jpegQuality: number;
}

export const PRISTINE: Wear = {
  paper: 253,
  background: 253,
  light: () => 1,
  ink: () => 0.94,
  weakDots: 0,
  grain: 0,
  noise: 0,
  blur: 0,
  jpegQuality: 90,
};

type Field = (x: number, y: number) => number;

/** Gentle hills between 0 and 1. */
function hills(random: Random, frequency: number): Field {
  const [a, b, c, d] = Array.from({ length: 4 }, () => random.between(-frequency, frequency));
  const [first, second] = [random.between(0, 7), random.between(0, 7)];
  return (x, y) => 0.5 + (Math.sin(a * x + b * y + first) + Math.sin(c * x + d * y + second)) / 4;
}

/** The signed distance from a random line whose normal points at `angle`. */
function distanceFromLine(random: Random, angle: number): Field {
  const [x0, y0, cos, sin] = [random.between(0.1, 0.9), random.between(0.1, 0.9), Math.cos(angle), Math.sin(angle)];
  return (x, y) => (x - x0) * cos + (y - y0) * sin;
}

function shadow(random: Random): Field {
  const distance = distanceFromLine(random, random.between(0, 7));
  const wobble = hills(random, 9);
  const [depth, softness] = [random.between(0.12, 0.45), random.logBetween(0.01, 0.12)];
  return (x, y) => 1 - depth / (1 + Math.exp((distance(x, y) + 0.2 * (wobble(x, y) - 0.5)) / softness));
}

function crease(random: Random): Field {
  const distance = distanceFromLine(random, Math.PI / 2 + random.around(0.7));
  const depth = random.between(0.04, 0.18);
  return (x, y) => {
    const away = distance(x, y);
    return 1 - depth * Math.exp(away > 0 ? -25 * away : 90 * away);
  };
}

export function randomWear(random: Random, kind: "scan" | "photo"): Wear {
  const photo = kind === "photo";
  const [glow, fading] = [hills(random, 5), hills(random, 10)];
  const unevenness = random.between(0, photo ? 0.3 : 0.03);
  const fade = random.chance(0.3) ? random.between(0.25, 0.55) : random.between(0, 0.15);
  const strength = random.between(0.7, 1);
  const shades = [
    ...random.maybe(photo ? 0.4 : 0, () => shadow(random)),
    ...Array.from({ length: random.pick([0, 0, 1, 2, 3]) }, () => crease(random)),
  ];
  const paper = photo ? random.between(185, 250) : random.between(240, 255);
  return {
    paper,
    background: photo ? random.between(15, 215) : paper,
    light: (x, y) => shades.reduce((light, shade) => light * shade(x, y), 1 - unevenness * glow(x, y)),
    ink: (x, y) => strength * (1 - fade * fading(x, y)),
    weakDots: random.chance(0.25) ? random.between(0.005, 0.05) : 0,
    grain: photo ? random.between(0, 40) : 0,
    noise: random.between(0, photo ? 12 : 5),
    blur: random.chance(photo ? 0.6 : 0.25) ? random.between(0.5, 1) : 0,
    jpegQuality: random.int(45, 88),
  };
}
