// The plain data that options and results are made of.

/** Column and row, from 0 at the top left. */
export type Cell = [x: number, y: number];
/** In metres, with y upwards. */
export type Point = [x: number, y: number];

export interface Move {
  kind: "walk" | "slide" | "jump" | "glide" | "link";
  to: Cell;
}

/** In cells, or in metres as in "0.3m". */
export type Length = number | `${number}m`;
export type CellLike = readonly [x: number, y: number] | { readonly x: number; readonly y: number };
/** The cells between two opposite corners, both included. A marker is one. */
export interface Rect {
  readonly first: CellLike;
  readonly last: CellLike;
}
/** A byte for each of the map's cells, by rows from the top. Its members are not 0. */
export type Mask = Uint8Array;

/** Text is as on the command line: a marker's name, "3,4", "0,0:3,4" or "1.5m,2m". */
export type OnePlace = CellLike | Rect | Mask | string;
/** A list of places counts as one. */
export type Place = OnePlace | readonly OnePlace[];
/** Also a tile's or pixel's value, or text such as "~" or "layer:Water". */
export type Cells = OnePlace | number;
/** A list of pairs, or an object whose keys are the first of each pair. */
export type Pairs<Second> =
  | readonly (readonly [Cells, Second])[]
  | { readonly [cells: string]: Second };

export type Content = string | ArrayBuffer | ArrayBufferView;
/**
 * The files that a map or an option names, by path. A function gives nothing for a missing file;
 * for a path that ends in "/" it may give the names in that folder, one a line.
 */
export type Files =
  | { readonly [path: string]: Content }
  | ((path: string) => Content | null | undefined);

/** What any call takes beside the program's options. */
export interface Callbacks {
  files?: Files;
  /** Takes what was ignored, or may not be what its author meant. By default, `console.warn`. */
  onWarning?: (warning: string) => void;
  /** Called during long work, with a rough share from 0 to 1. Throw to stop the work. */
  onProgress?: (share: number) => void;
}

/** What every result has beside its keys. */
export interface Result {
  readonly warnings: string[];
  /** What the program prints. */
  summary(): string;
  /** What the program prints with `--json`. */
  json(): string;
  svg(): string;
  png(): Uint8Array<ArrayBuffer>;
}
