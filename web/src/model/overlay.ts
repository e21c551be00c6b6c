// An answer, reduced to what is drawn over the map.

import type { Cell, Size } from "./geometry";

/** Each with its name in the legend. */
export const INKS = {
  walk: "walk",
  slide: "slide",
  glide: "glide",
  jump: "jump",
  link: "link",
  waypoint: "waypoints",
  mover: "mover",
  nearest: "nearest to the goal",
  farthest: "farthest",
  reached: "reached",
  missed: "missed",
  outOfReach: "out of reach",
  stuck: "stuck",
  lost: "game lost",
  obstacle: "blocks the way",
  footprint: "footprint",
  allowed: "allowed",
  detour: "longer walk",
  gap: "limiting gap",
  face: "reachable wall",
  sealed: "sealed",
} as const;

export type Ink = keyof typeof INKS;

/** A tint is 0 for none, then one for each ink, then the steps of the heat map. */
export const TINTS = Object.keys(INKS) as readonly Ink[];
export const FIRST_HEAT = TINTS.length + 1;
export const HEAT_STEPS = 128;

export type Mark = { readonly ink: Ink } & (
  | { readonly shape: "lines"; readonly lines: readonly (readonly Cell[])[] }
  | { readonly shape: "trail"; readonly points: readonly Cell[]; readonly width: number }
  | { readonly shape: "leap"; readonly from: Cell; readonly to: Cell }
  | { readonly shape: "block"; readonly at: Cell; readonly side: number }
  | { readonly shape: "pin"; readonly at: Cell }
);

/** Its points are in cells, from the map's top-left corner: 0.5,0.5 is the first cell's centre. */
export interface Overlay extends Size {
  readonly tints: Uint8Array;
  readonly marks: readonly Mark[];
  readonly inks: readonly Ink[];
  /** The cost at the far end of the heat map. */
  readonly heat: number | null;
  /** Each cell's first step, as dx and dy. */
  readonly flow: Int8Array | null;
}
