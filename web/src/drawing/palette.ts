// The hues are those of the program's pictures, which stay distinct under colour blindness.

import { clamp } from "../model/geometry";
import type { Ink } from "../model/overlay";
import type { Ground } from "../model/scene";

export type Colour = readonly [red: number, green: number, blue: number];

const hex = (code: number): Colour => [code >> 16, (code >> 8) & 255, code & 255];

const LIGHT = {
  floor: hex(0xffffff),
  wall: hex(0x3f4656),
  wallFace: hex(0x2b303c),
  paleWall: hex(0xb4bac6),
  text: hex(0x1b2030),
  blue: hex(0x1668dc),
  navy: hex(0x0b4a8f),
  sky: hex(0x56b4e9),
  green: hex(0x009e73),
  yellow: hex(0xf7cf2e),
  orange: hex(0xe69f00),
  red: hex(0xde4b1e),
  pink: hex(0xcc5fa0),
  violet: hex(0x7a4fd0),
  teal: hex(0x00909c),
  earth: hex(0xb07c3e),
  grey: hex(0x8b919e),
};

export type Palette = typeof LIGHT;
export type Hue = keyof Palette;

const DARK: Palette = {
  ...LIGHT,
  floor: hex(0x1a1e28),
  wall: hex(0x566078),
  wallFace: hex(0x3b4356),
  paleWall: hex(0x434b5e),
  text: hex(0xe8ebf2),
  blue: hex(0x5fa8ff),
  navy: hex(0xc4e6ff),
  green: hex(0x22c497),
  orange: hex(0xf5b02e),
  red: hex(0xff7448),
  pink: hex(0xe884c0),
  violet: hex(0xa688f5),
  teal: hex(0x35c2cf),
};

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");
export const currentPalette = (): Palette => (darkScheme.matches ? DARK : LIGHT);

export const mix = (from: Colour, to: Colour, share: number): Colour => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
  from[2] + (to[2] - from[2]) * share,
];

export const css = (colour: Colour, opacity = 1): string =>
  `rgb(${colour.map(Math.round).join(" ")} / ${opacity})`;

/** Each ink's hue, and how strongly it tints a cell. */
export const INK_STYLES: Readonly<Record<Ink, readonly [Hue, number]>> = {
  walk: ["blue", 1],
  slide: ["orange", 1],
  glide: ["navy", 1],
  jump: ["pink", 1],
  link: ["violet", 1],
  waypoint: ["red", 1],
  mover: ["sky", 0.35],
  nearest: ["pink", 1],
  farthest: ["red", 1],
  reached: ["green", 1],
  missed: ["red", 1],
  outOfReach: ["grey", 0.45],
  stuck: ["red", 0.25],
  lost: ["red", 1],
  obstacle: ["red", 1],
  footprint: ["orange", 0.4],
  allowed: ["green", 0.16],
  detour: ["blue", 0.55],
  gap: ["red", 1],
  face: ["red", 1],
  sealed: ["sky", 0.75],
};

export const HEAT = [0xfdf082, 0x82d282, 0x28a0b4, 0x2d55c8].map(hex);

export function heatColour(share: number): Colour {
  const along = share * (HEAT.length - 1);
  const stop = Math.min(Math.floor(along), HEAT.length - 2);
  return mix(HEAT[stop] ?? LIGHT.floor, HEAT[stop + 1] ?? LIGHT.floor, along - stop);
}

const PAIR_HUES: readonly Hue[] = ["violet", "pink", "teal", "red", "green"];
export const hueOfPair = (pair: number): Hue => PAIR_HUES[pair % PAIR_HUES.length] ?? "violet";

export const terrainShare = (cost: number): number =>
  Number.isNaN(cost) ? 0.4 : clamp(Math.log2(Math.max(cost, 1)) * 0.22, 0, 0.85);

/** A ground's hue, and how strongly it tints its cells. */
export function groundStyle({ kind, use, amount }: Ground): readonly [Hue, number] {
  switch (kind) {
    case "terrain":
      return ["earth", terrainShare(amount)];
    case "relief":
      return ["earth", 0.85 * amount];
    case "ice":
      return ["sky", 0.36];
    case "noBuild":
      return ["grey", 0.25];
    case "hole":
      return ["text", 0.1];
    case "arrow":
    case "oneWay":
      return ["teal", 0.18];
    case "door":
      return [hueOfPair(use), 1];
    case "doorKey":
      return [hueOfPair(use), 0.18];
    case "lock":
      return ["orange", 1];
    case "lockKey":
      return ["orange", 0.18];
    case "link":
    case "linkEnd":
      return ["violet", 0.18];
  }
}
