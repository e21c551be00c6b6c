import type { GridMap, MapArrays, ParseOptions } from "./api.js";
import { packed } from "./arrays.js";
import type { Pointer } from "./c-api.js";
import type { Engine } from "./engine.js";
import { LabyrinthError } from "./error.js";
import { bytesOf } from "./files.js";
import type { Frame } from "./generated.js";
import type { Native } from "./native.js";
import { checkedOptions, Request, type Subject } from "./request.js";
import type { Recipe } from "./shelf.js";
import { cellOf, pass } from "./uses.js";
import type { Cell, CellLike, Content, Files, Point } from "./values.js";

interface Making {
  readonly sourceBytes: number;
  readonly files?: Files | undefined;
  readonly request?: Request;
  call(place: Pointer): number;
}

/** A map, as the rest of the package sees it. */
export interface HeldMap extends Subject {
  handle(): Pointer;
}

function frameAt(native: Native, frame: Pointer): Frame | null {
  if (frame === 0) return null;
  const [resolution = 0, x = 0, y = 0, yaw = 0] = new Float64Array(native.read(frame, 32));
  return { resolution, origin: [x, y], yaw };
}

class NativeMap implements GridMap {
  readonly width: number;
  readonly height: number;
  readonly format: string | null;
  readonly frame: Frame | null;
  readonly warnings: string[];
  readonly #engine: Engine;
  readonly #held: HeldMap;
  #walls: Uint8Array<ArrayBuffer> | undefined;
  #costs: Float64Array<ArrayBuffer> | undefined;

  constructor(engine: Engine, { sourceBytes, files, request, call }: Making) {
    const { native, mapsAndRouters: shelf } = engine;
    const { c } = native;
    const free = c.lab_map_free;
    const handle = native.make(call, free, request?.live());
    this.width = c.lab_map_width(handle);
    this.height = c.lab_map_height(handle);
    this.format = native.textAt(c.lab_map_format(handle)) || null;
    this.frame = frameAt(native, c.lab_map_frame(handle));
    this.warnings = request?.warnings ?? [];

    const { width, height } = this;
    const make = (): Pointer => native.make(call, free, request?.replayed());
    const recipe: Recipe = { bytes: sourceBytes + 2 * width * height, make, free };
    shelf.add(recipe, () => handle);
    this.#engine = engine;
    this.#held = { width, height, files, handle: () => shelf.handleOf(recipe) };
  }

  static held(engine: Engine, map: GridMap): HeldMap {
    if (map instanceof NativeMap && map.#engine === engine) return map.#held;
    const why = map instanceof NativeMap ? "the same load()" : "parseMap, loadMap or createMap";
    throw new LabyrinthError("bad_call", `the map must come from ${why}`);
  }

  get walls(): Uint8Array<ArrayBuffer> {
    this.#walls ??= new Uint8Array(this.#perCell(1, this.#engine.native.c.lab_map_walls));
    return this.#walls;
  }

  get costs(): Float64Array<ArrayBuffer> {
    this.#costs ??= new Float64Array(this.#perCell(8, this.#engine.native.c.lab_map_costs));
    return this.#costs;
  }

  select(cells: string): Uint8Array<ArrayBuffer> {
    const { native, definitions } = this.#engine;
    const request = new Request(definitions, {}, this.#held);
    const select = (map: Pointer, mask: Pointer, size: number): number =>
      native.c.lab_map_select(map, native.text(`${cells}`), pass(native, []), mask, size);
    return new Uint8Array(this.#perCell(1, select, request));
  }

  toCell([x, y]: Readonly<Point>): Cell {
    const { c } = this.#engine.native;
    const cell = this.#read(8, (map, into) => c.lab_map_to_cell(map, x, y, into));
    return [...new Int32Array(cell)] as Cell;
  }

  toWorld(cell: CellLike): Point {
    const { c } = this.#engine.native;
    const at = cellOf("toWorld", cell);
    if (!at) throw new LabyrinthError("bad_call", "toWorld needs a cell, such as [3, 4]");
    const point = this.#read(16, (map, into) => c.lab_map_to_world(map, ...at, into));
    return [...new Float64Array(point)] as Point;
  }

  #perCell(
    bytes: number,
    call: (map: Pointer, into: Pointer, size: number) => number,
    request?: Request,
  ): ArrayBuffer {
    const cells = this.width * this.height;
    return this.#read(bytes * cells, (map, into) => call(map, into, cells), request);
  }

  #read(
    bytes: number,
    call: (map: Pointer, into: Pointer) => number,
    request?: Request,
  ): ArrayBuffer {
    const { native } = this.#engine;
    return native.enter(() => {
      const map = this.#held.handle();
      return native.fill(bytes, (into) => call(map, into), request?.live());
    });
  }
}

export const held = NativeMap.held;

export function parseMap(engine: Engine, content: Content, options?: ParseOptions): GridMap {
  const { native, definitions } = engine;
  const { name, ...reading } = checkedOptions(options);
  const bytes = bytesOf(content, "a map");
  const request = new Request(definitions, reading, null);
  const call = (place: Pointer): number => {
    const [source, file] = [native.copy(bytes), native.text(`${name ?? ""}`)];
    return native.c.lab_map_parse(source, bytes.length, file, pass(native, request.uses), place);
  };
  const making = { sourceBytes: bytes.length, files: reading.files, request, call };
  return native.enter(() => new NativeMap(engine, making));
}

export function createMap(engine: Engine, arrays: MapArrays): GridMap {
  const { native } = engine;
  const { width, height, walls, costs, frame } = packed(checkedOptions(arrays));
  const copy = (array: ArrayBufferView | null): Pointer => (array ? native.copy(array) : 0);
  const call = (place: Pointer): number =>
    native.c.lab_map_create(width, height, copy(walls), copy(costs), copy(frame), place);
  return native.enter(() => new NativeMap(engine, { sourceBytes: costs?.byteLength ?? 0, call }));
}
