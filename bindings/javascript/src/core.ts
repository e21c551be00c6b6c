// The entry that needs nothing of its host, not even its own address.

import type { Labyrinth, Setup } from "./api.js";
import { Engine } from "./engine.js";
import { libraryOf } from "./library.js";

export type { GridMap, Labyrinth, MapArrays, ParseOptions, Router } from "./api.js";
export type { Definitions, OptionDefinition } from "./definitions.js";
export * from "./error.js";
export type * from "./generated.js";
export type { Cell, Cells, Files, Mask, Move, Place, Point, Rect, Result } from "./values.js";

export async function load({ wasm }: Required<Setup>): Promise<Labyrinth> {
  return libraryOf(await Engine.load(wasm));
}
