// A map as the library read it, with all that the settings place on it.

import { type Box, type Cell, indexOf, type Size } from "./geometry";

export type Role = "start" | "goal";

export type GroundKind =
  | "terrain"
  | "relief"
  | "ice"
  | "hole"
  | "arrow"
  | "oneWay"
  | "door"
  | "doorKey"
  | "lock"
  | "lockKey"
  | "link"
  | "linkEnd"
  | "noBuild";

/** One word of the settings: which use of which key. */
export interface Origin {
  readonly key: string;
  readonly use: number;
}

export interface Ground extends Origin {
  readonly kind: GroundKind;
  readonly word: number;
  /** A terrain's cost, a relief's share of the dearest, or an arrow's quarter turns from north. */
  readonly amount: number;
}

export interface Place extends Origin {
  readonly boxes: readonly Box[];
}

/** An end that the map suggests. */
export interface Suggestion {
  /** Whether it keeps routes inside the outline of a pictured maze. */
  readonly isInMaze: boolean;
  readonly marker: string | null;
  readonly boxes: readonly Box[];
}

export interface Marker extends Box {
  readonly name: string;
}

export interface Scene extends Size {
  readonly lineage: number;
  readonly format: string;
  /** Metres along a cell, on a map with a world frame. */
  readonly resolution: number | null;
  readonly walls: Uint8Array;
  /** For each cell, 0 or one more than an index into `grounds`. */
  readonly ground: Uint8Array;
  readonly grounds: readonly Ground[];
  readonly places: readonly Place[];
  readonly suggested: Readonly<Record<Role, Suggestion | null>>;
  readonly markers: readonly Marker[];
}

export const isWall = (scene: Scene, cell: Cell): boolean =>
  scene.walls[indexOf(scene, cell)] === 1;

export const groundAt = (scene: Scene, cell: Cell): Ground | undefined =>
  scene.grounds[(scene.ground[indexOf(scene, cell)] ?? 0) - 1];
