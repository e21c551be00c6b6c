// The public interface. generated.ts adds each question's options and result.

import type { Definitions } from "./definitions.js";
import type {
  Family,
  Frame,
  GenerateOptions,
  JudgeOptions,
  LoadOptions,
  Options,
  Problem,
  Questions,
  Results,
  RouteResult,
  RouterOptions,
} from "./generated.js";
import type { Cell, CellLike, Content, Place, Point } from "./values.js";

/** A map never changes. Its arrays are copies, by rows from the top. */
export interface GridMap {
  readonly width: number;
  readonly height: number;
  /** Null for a map made of arrays. */
  readonly format: string | null;
  readonly frame: Frame | null;
  readonly warnings: string[];
  /** 1 for a wall, else 0. */
  readonly walls: Uint8Array<ArrayBuffer>;
  /** What each cell costs to walk into, and infinity for a wall. */
  readonly costs: Float64Array<ArrayBuffer>;
  /** 1 for each cell that the text names, such as "~", "layer:Water" or "at:spawn". */
  select(cells: string): Uint8Array<ArrayBuffer>;
  /** The cell under a point of the frame. */
  toCell(point: Readonly<Point>): Cell;
  /** A cell's centre in the frame. */
  toWorld(cell: CellLike): Point;
}

/** By rows from the top. It needs `walls` or `costs`. */
export interface MapArrays {
  width: number;
  height: number;
  /** True or not 0 for a wall. */
  walls?: ArrayLike<number | boolean>;
  /** Infinite, negative or NaN for a wall. */
  costs?: ArrayLike<number>;
  frame?: { resolution: number; origin?: Readonly<Point>; yaw?: number } | null;
}

export interface ParseOptions extends LoadOptions {
  /** The file's path: for messages, and to find the files that it names. */
  name?: string;
}

/** For many routes on one map: it keeps its tables and scratch memory. */
export interface Router {
  route(from?: Place, to?: Place): RouteResult;
  /** Null where there is no way. Between two cells it is quicker than `route`. */
  cost(from?: Place, to?: Place): number | null;
  /** Builds an index that makes later routes quicker, and says whether there now is one. */
  prepare(): boolean;
}

export interface Labyrinth extends Questions {
  readonly version: string;
  /** Every question and option, from which a tool can build its forms. */
  readonly definitions: Definitions;
  /** Reads text or bytes of any format. It never reads the disk. */
  parseMap(content: Content, options?: ParseOptions): GridMap;
  /** In Node only: reads a file, and those that it names. */
  loadMap(path: string | URL, options?: LoadOptions): GridMap;
  createMap(arrays: MapArrays): GridMap;
  ask<Name extends keyof Results>(
    question: Name,
    map: GridMap,
    options?: Options[Name],
  ): Results[Name];
  router(map: GridMap, options?: RouterOptions): Router;
  /** The answer to each case of a judge problem. */
  judge(problem: Problem, cases: Content, options?: JudgeOptions): string[];
  /** A seeded map as text. */
  generate(family: Family, options: GenerateOptions): string;
}

export interface Setup {
  /** The package's labyrinth.wasm, for where it cannot be found beside the scripts. */
  wasm?: BufferSource | WebAssembly.Module;
}
